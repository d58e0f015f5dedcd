import type { Plugin } from "vite";

const ENGLISH_SECTION = /\/src\/text\/en\/([\w-]+)\.ts$/;
const TRANSLATED_INTO = ["fr", "es"];

/**
 * Has each English section say where its translations are. One index of them all would weigh on
 * every page, and grow with every new section.
 */
export function translations(): Plugin {
  return {
    name: "dicehall:translations",
    enforce: "pre",
    transform(code, id) {
      const name = ENGLISH_SECTION.exec(id)?.[1];
      if (!name) return null;
      const loaders = TRANSLATED_INTO.map((to) => `${to}: () => import("../${to}/${name}.ts")`);
      return `${code}
        import { translatedBy } from "../catalogue";
        translatedBy("${name}", { ${loaders.join(", ")} });`;
    },
  };
}
