import type { Plugin } from "vite";

const ENGLISH_SECTION = /\/text\/en\/([\w-]+\.ts)$/;
const TRANSLATED_INTO = ["fr", "es"];

/**
 * Registers each English section with the catalogue, along with the way to its translations. One
 * index of them all would weigh on every page, and grow with every new section.
 */
export function translations(): Plugin {
  return {
    name: "dicehall:translations",
    enforce: "pre",
    transform(code, id) {
      const file = ENGLISH_SECTION.exec(id)?.[1];
      if (!file) return null;
      const loaders = TRANSLATED_INTO.map((to) => `${to}: () => import("../${to}/${file}")`);
      return `${code.replace("export default", "const english =")}
        import { section } from "/src/text/catalogue.ts";
        export default section(english, { ${loaders.join(", ")} });`;
    },
  };
}
