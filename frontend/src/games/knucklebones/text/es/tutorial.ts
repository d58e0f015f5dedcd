import type english from "../en/tutorial";

export default {
  step: (step, steps, title) => `${step} de ${steps} · ${title}`,
  lessons: {
    drop: {
      title: "Pon un dado",
      task: "Tiras un dado por turno. Pon tu 4 en una de las tres columnas de tu lado.",
      done: "Cuatro puntos. Tus columnas se suman, y gana el total más alto.",
    },
    pair: {
      title: "Haz pareja",
      task: "Los dados iguales de una columna se multiplican. Pon este 4 con el otro.",
      done: "En pareja, cada dado cuenta doble: dos cuatros dan 16 y se vuelven dorados.",
    },
    knockOut: {
      title: "Elimina",
      task: "Tu dado elimina a sus gemelos de la columna de enfrente. ¡Ataca esos seises!",
      done: "Adiós a los dos seises y sus 24 puntos. A tus dados les puede pasar igual.",
    },
    finish: {
      title: "Termina",
      task: "La partida termina cuando se llena una bandeja. Ocupa tu último hueco.",
      done: "En un trío, cada dado cuenta triple. ¡Ganas 56 a 37!",
    },
  },
  missed: "Se puede, pero otra columna es mucho mejor.",
  skip: "Omitir",
  next: "Siguiente",
  play: "Jugar",
} satisfies typeof english;
