import { readFileSync } from "node:fs";
import ts from "typescript";
import { minifySync } from "vite";

/** A script of `src/shell/` as ES5, which any browser can parse. The bundler cannot go that low. */
export function classicScript(name: string, constants: Record<string, string> = {}): string {
  const source = readFileSync(new URL(`../src/shell/${name}.ts`, import.meta.url), "utf8");
  const compilerOptions = {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.ES2015,
    removeComments: true,
  };
  let code = ts.transpileModule(source, { compilerOptions }).outputText.replace("export {};", "");
  for (const [constant, value] of Object.entries(constants)) {
    code = code.replaceAll(constant, JSON.stringify(value));
  }
  const short = minifySync(`${name}.js`, `(function(){${code}})()`, { compress: false }).code;
  // The minifier puts strings in backticks, which ES5 lacks.
  return short.replace(/`(.*?)`/g, (_, text: string) => `"${text.replaceAll('"', '\\"')}"`);
}
