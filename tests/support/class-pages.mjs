import { insecureHost, openPage } from "./browser.mjs";
import { startServer } from "./server.mjs";

export const tablet = { viewport: { width: 1024, height: 768 }, hasTouch: true };

/** The address that the server gives out for pupils. No test visits it. */
export const publicUrl = `http://${insecureHost}:8080`;

export const startSchoolServer = (t) => startServer(t, { args: ["--public-url", publicUrl] });

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const press = (page, name) => button(page, name).last().click();

export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Opens a class in a teacher's browser, and gives that page and the join code. */
export async function openTeacherPage(t, server, title = "Otters") {
  const teacher = await openPage(t, server, "/#/teacher");
  await teacher.getByLabel("Class name").fill(title);
  await press(teacher, "Open the class");
  return { teacher, code: await teacher.locator(".invitation .code").textContent() };
}

export async function openProjectorWindow(teacher) {
  const [window] = await Promise.all([teacher.context().waitForEvent("page"), press(teacher, "Open the projector")]);
  return window;
}

export async function giveName(page, name) {
  await page.getByLabel("Your first name").fill(name);
  await press(page, "Join");
  await sees(page, `Hello, ${name}!`);
}

export async function openPupilPage(t, server, code, name, device = tablet) {
  const page = await openPage(t, server, `/#/class/${code}`, device);
  await giveName(page, name);
  return page;
}

/** Presses a button that shows a link, and gives the link's path. */
export async function takeLink(teacher, label) {
  await press(teacher, label);
  const link = await teacher.getByLabel("Link", { exact: true }).inputValue();
  await press(teacher, "Close");
  return `/${new URL(link).hash}`;
}
