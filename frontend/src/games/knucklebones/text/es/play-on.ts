import type english from "../en/play-on";

export default {
  toPuzzles: "Problemas",
  badLink: {
    title: "Este enlace no abre ninguna partida",
    position: "Su posición está incompleta, o ninguna partida podría llegar a ella.",
    rival: "Nombra a un rival que no tenemos.",
    back: "Ir al torneo",
  },
} satisfies typeof english;
