// An ESLint rule that looks up in MDN's data each built-in and DOM API that our source uses. The published plugins
// cannot tell what a value's type inherits, so they miss such calls as `board?.replaceChildren()`.
import { createRequire } from 'node:module';
import { floor } from './browsers.mjs';

/** @import { Identifier as Feature, CompatData, BrowserName, SupportBlock } from '@mdn/browser-compat-data' */
/** @import ts from 'typescript' */

/** @type {(name: string) => CompatData} */
const load = createRequire(import.meta.url);
const mdn = load('@mdn/browser-compat-data');
const { builtins } = mdn.javascript;

/** @param {SupportBlock} support @param {string} browser */
function isSupported(support, browser) {
  const [name, version] = browser.toLowerCase().replace('ios', 'safari_ios').split(' ');
  return [support[/** @type {BrowserName} */ (name)] ?? []]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
    .some(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) <= Number(version));
}

/** @param {string} name @returns {Feature | undefined} */
function interfaceNamed(name) {
  const plain = name.replace(/^Readonly|Constructor$/g, '');
  return builtins?.[plain] ?? builtins?.Intl?.[plain] ?? mdn.api[plain];
}

/**
 * The names of a type and of all that it inherits from.
 * @param {ts.TypeChecker} checker @param {ts.Type} type @returns {string[]}
 */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const apparent = checker.getApparentType(type);
  const symbol = apparent.getSymbol();
  if (!symbol) return checker.isTupleType(apparent) ? ['Array'] : [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

/** @type {import('eslint').Rule.RuleModule} */
export const knownToFloor = {
  meta: { schema: [{ type: 'array', description: 'Names to let pass, such as Array.at' }] },
  create(context) {
    /** @type {{ options: string[][], sourceCode: { parserServices?: unknown } }} */
    const { options, sourceCode } = context;
    const [allowed = []] = options;
    const services = sourceCode.parserServices;
    const { program, getTypeAtLocation, getSymbolAtLocation } = /** @type {Services} */ (services);
    const checker = program.getTypeChecker();

    /** @param {import('eslint').Rule.Node} node @param {[name: string, feature: Feature | undefined][]} meanings */
    function check(node, meanings) {
      const [name = '', feature] = meanings.find(([, known]) => known?.__compat) ?? [];
      const support = feature?.__compat?.support;
      if (!support || allowed.includes(name) || allowed.includes(name.replace(/\.\w+$/, ''))) return;
      const lacking = floor.filter((browser) => !isSupported(support, browser));
      if (lacking.length === 0) return;
      context.report({ node, message: `${name} is missing from ${lacking.join(', ')}. See docs/page.md.` });
    }

    return {
      Identifier(node) {
        const { name, parent } = node;
        if (/^TS(Type|Qualified|Interface)/.test(parent.type) || parent.type === 'Property') return;
        const declarations = getSymbolAtLocation(node)?.declarations ?? [];
        const isTheBrowsers = declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
        if (!isTheBrowsers) return;
        const object = parent.type === 'MemberExpression' && parent.property === node ? parent.object : null;
        const owners = object ? lineage(checker, getTypeAtLocation(object)) : ['Window'];
        if (object?.type === 'Identifier') owners.push(object.name);
        /** @type {Parameters<typeof check>[1]} */
        const meanings = owners.map((owner) => {
          const members = interfaceNamed(owner);
          return [
            `${owner.replace(/^Readonly|Constructor$/g, '')}.${name}`,
            members?.[name] ?? members?.[`${name}_static`],
          ];
        });
        if (owners.includes('Window')) meanings.unshift([name, interfaceNamed(name)]);
        check(node, meanings);
      },
    };
  },
};

/**
 * @typedef {object} Services
 * @property {ts.Program} program
 * @property {(node: object) => ts.Type} getTypeAtLocation
 * @property {(node: object) => ts.Symbol | undefined} getSymbolAtLocation
 */
