import type english from "../en/spent";

export default {
  title: "Ya se jugó en este navegador",
  text: "Sin iniciar sesión hay un intento al día, y este ya pertenece a una cuenta. Inicia sesión para ver el tuyo, o para jugarlo.",
  signIn: "Iniciar sesión",
  practise: "Practicar",
} satisfies typeof english;
