import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { programPath, repositoryRoot, temporaryDirectory } from "../support/index.mjs";
import { outputOf, projectFile } from "./deploy-support.mjs";

const tree = join(programPath("kalah"), "../..");
const sanitized = /^CMAKE_CXX_FLAGS.*-fsanitize/m.test(readFileSync(join(tree, "CMakeCache.txt"), "utf8"));

test("cmake --install", { skip: sanitized && "nobody installs a sanitized build" }, async (t) => {
  const prefix = temporaryDirectory(t);
  await outputOf(t, "cmake", ["--install", tree, "--prefix", prefix]);

  for (const program of ["kalah", "kalah-server"]) {
    await t.test(`gives ${program}, with its version and a manual page that has every flag`, async (t) => {
      const [, version] = projectFile("CMakeLists.txt").match(/project\(kalah VERSION (\S+)/);
      const path = join(prefix, "bin", program);
      assert.equal(await outputOf(t, path, ["--version"]), `${program} ${version}\n`);
      const page = readFileSync(join(prefix, `share/man/man1/${program}.1`), "utf8").replaceAll("\\-", "-");
      const help = await outputOf(t, path, program === "kalah" ? ["new", "--help"] : ["--help"]);
      for (const flag of help.match(/(?<=^ +)--[a-z-]+/gm)) assert.ok(page.includes(`.TP\n\\fB${flag}`), flag);
    });
  }

  await t.test("gives completion of commands and of each command's flags", async (t) => {
    const script = `source "$0/share/bash-completion/completions/$1"; PATH=$0/bin:$PATH
      COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _kalah "$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[@]}"`;
    const complete = async (line) => (await outputOf(t, "bash", ["-c", script, prefix, ...line.split(" ")])).trim();
    assert.equal(await complete("kalah jo"), "join");
    assert.equal(await complete("kalah new --clo"), "--clock");
    assert.equal(await complete("kalah watch --clo"), "");
    assert.equal(await complete("kalah class cr"), "create");
    assert.equal(await complete("kalah class create --fri"), "--friendly-names");
    assert.equal(await complete("kalah-server --sh"), "--share");
    assert.equal(await complete("kalah-server --database ba"), "");
  });

  await t.test("makes a package that apt takes as an upgrade of release 1 and of any earlier build", async (t) => {
    const versionBuiltAt = async (time) => {
      const folder = temporaryDirectory(t);
      const quickly = ["-D", "CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none"];
      const env = { SOURCE_DATE_EPOCH: String(Date.parse(time) / 1000) };
      await outputOf(t, "cpack", ["-B", folder, ...quickly], { cwd: tree, env });
      const file = readdirSync(folder).find((name) => /^kalah_.*\.deb$/.test(name));
      return (await outputOf(t, "dpkg-deb", ["--field", join(folder, file), "Version"])).trim();
    };
    const earlier = await versionBuiltAt("2026-12-31T23:59:59Z");
    const later = await versionBuiltAt("2027-01-01T00:00:00Z");
    await outputOf(t, "dpkg", ["--compare-versions", "1.0.0", "lt", earlier]);
    await outputOf(t, "dpkg", ["--compare-versions", earlier, "lt", later]);
  });

  await t.test("satisfies a project that asks for release 1's libraries", async (t) => {
    const source = temporaryDirectory(t);
    writeFileSync(
      join(source, "CMakeLists.txt"),
      projectFile("tests/consumer/CMakeLists.txt").replace(/kalah \d\S*/, "kalah 1.0"),
    );
    writeFileSync(join(source, "main.cpp"), "");
    await outputOf(t, "cmake", [
      "-G",
      "Ninja",
      "-S",
      source,
      "-B",
      join(source, "build"),
      `-DCMAKE_PREFIX_PATH=${prefix}`,
    ]);
  });

  await t.test("gives libraries that another project finds and links", async (t) => {
    const build = join(prefix, "consumer");
    const source = join(repositoryRoot, "tests/consumer");
    await outputOf(t, "cmake", ["-G", "Ninja", "-S", source, "-B", build, `-DCMAKE_PREFIX_PATH=${prefix}`]);
    await outputOf(t, "cmake", ["--build", build]);
    assert.equal(await outputOf(t, join(build, "consumer"), []), "Ada has 6 moves\n");
  });
});
