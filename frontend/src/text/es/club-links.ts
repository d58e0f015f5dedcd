import type english from "../en/club-links";

export default {
  clubs: "Clubes",
  mine: "Mis clubes",
  first: { title: "Clubes", about: "Una liga privada para tu oficina, tu familia o tu grupo" },
  another: { title: "Crear otro club", about: "Un intento al día cuenta en todos" },
  invited: "Este club te invita. Termina de unirte.",
  dismiss: "Descartar la invitación",
} satisfies typeof english;
