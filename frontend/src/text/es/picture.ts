import type english from "../en/picture";

export default {
  title: "Comparte tu imagen",
  drawing: "Dibujando tu imagen…",
  save: "Descargar la imagen",
  saved: "La imagen está en tus descargas.",
  shareText: "Compartir el texto",
  copyText: "Copiar el texto",
  points: "puntos",
  solved: "resueltos",
  right: "resuelto",
  wrong: "fallado",
  motto: "Te toca tirar",
} satisfies typeof english;
