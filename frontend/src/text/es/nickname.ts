import type english from "../en/nickname";

export default {
  label: "Apodo",
  hint: (least, most) => `De ${least} a ${most} caracteres, en cualquier escritura.`,
  tooShort: (least) => `Un apodo necesita al menos ${least} caracteres.`,
  tooLong: (length, most) => `Son ${length} caracteres. Un apodo puede tener ${most} como máximo.`,
  unusable: "Ese apodo tiene caracteres ocultos o demasiados símbolos. Prueba uno más sencillo.",
} satisfies typeof english;
