import type english from "../en/nickname";

export default {
  label: "Pseudo",
  hint: (least, most) => `De ${least} à ${most} caractères, dans n’importe quelle écriture.`,
  tooShort: (least) => `Un pseudo doit compter au moins ${least} caractères.`,
  tooLong: (length, most) => `Cela fait ${length} caractères. Un pseudo en compte ${most} au plus.`,
  unusable:
    "Ce pseudo contient des caractères invisibles ou trop de symboles. Essayez plus simple.",
} satisfies typeof english;
