import type english from "../en/help";

export default {
  title: "Cómo jugar a Knucklebones",
  description:
    "Las reglas de Knucklebones en un minuto, con ejemplos de puntuación, consejos y el nivel de cada rival.",
  heading: "Cómo jugar",
  lead: "Un dado, tres columnas y un rival que puede tumbar lo que construyes.",
  play: "Jugar ahora",
  tutorial: "Probar el tutorial",
  rules: "Las reglas",
  steps: [
    "En tu turno se tira un dado por ti. Ponlo en cualquiera de tus columnas que tenga espacio. No puedes pasar.",
    "Si la columna de enfrente tiene dados con el mismo número, se eliminan todos, y el resto se desliza hacia el centro.",
    "La partida termina en cuanto una bandeja tiene nueve dados. Gana el total más alto.",
    "Un duelo es al mejor de tres partidas, y se alterna quién empieza. Un empate cuenta como media partida para cada lado.",
  ],
  scoring: "Puntuación",
  scoringText:
    "Un dado solo vale su número. En una pareja, cada dado cuenta doble y se vuelve dorado. En un trío, cada uno cuenta triple y se vuelve azul. Basta con que compartan columna, aunque no se toquen.",
  examples: { column: "Columna", sum: "Cálculo", score: "Puntos" },
  tips: "Consejos",
  tipList: [
    "Mira primero enfrente. Con un 5 en mano, eliminar dos cincos te da 25 puntos de diferencia; formar tu propia pareja, solo 15.",
    "Deja un hueco junto a tus dados altos, para que un gemelo tenga dónde caer.",
    "Nadie puede jugar en una columna llena, así que lo que construyas enfrente está a salvo hasta que le abras un hueco. Si te sobra espacio ahí, es buen sitio para tus dados altos.",
    "¿Vas ganando? Deja que la partida acabe: eliminar un dado bajo solo le da más tiradas a tu rival. ¿Vas perdiendo? Elimina dados para alargar la partida.",
    "¿Dudas? La pista señala una columna, dice por qué y muestra la probabilidad de ganar de cada una. Tras la partida, el repaso muestra qué fue suerte.",
  ],
  strength: "¿Qué nivel tienen los seis rivales?",
  strengthText:
    "En el torneo, gana un duelo para desbloquear al siguiente rival. Para una partida suelta, los seis están abiertos desde el principio. Cada uno piensa a su manera. Ninguno ve un dado antes de tirarlo, y los dados nunca están trucados, así que con suerte puedes vencer a cualquiera.",
  figures: {
    opponent: "Rival",
    share: "Contra el anterior",
    given: "Probabilidad perdida por jugada",
  },
  figuresNote: (games, positions, oracleGames) =>
    `La primera cifra es la proporción de victorias, con los empates como media, en ${games} partidas (${oracleGames} para el Oráculo); el Novato se midió contra jugadas al azar. La segunda es la probabilidad de ganar que pierde una jugada media frente al juego perfecto, en ${positions} posiciones. El Oráculo es casi perfecto, no perfecto.`,
  questions: "Preguntas",
  answers: {
    knockOut: {
      question: "¿Una columna llena está a salvo?",
      answer:
        "No. Un dado elimina a sus gemelos de la columna de enfrente, esté llena o no, incluso un trío. Las otras dos columnas nunca se tocan.",
    },
    end: {
      question: "¿Gano si lleno mi bandeja primero?",
      answer:
        "No necesariamente. El último dado elimina como siempre, y luego deciden los totales. Si son iguales, hay empate. Una partida que no acaba nunca se detiene y se puntúa en el dado número 200.",
    },
    level: {
      question: "¿Y si el duelo termina igualado?",
      answer: "Queda en tu historial como empate. Solo una victoria desbloquea al siguiente rival.",
    },
    stars: {
      question: "¿Cómo se ganan las estrellas?",
      answer:
        "Gana un duelo del torneo sin pistas para la primera. Juégalo con la precisión del Jugador para tener dos, o con la del Experto para tres.",
    },
    phone: {
      question: "¿Funciona en el teléfono?",
      answer:
        "Sí, en vertical y en horizontal. Presiona una columna para ver qué haría la jugada, levanta el dedo para hacerla o deslízalo fuera para cambiar de idea. Toca la mesa para apurar a un rival virtual.",
    },
    friend: {
      question: "¿Puedo jugar con otra persona?",
      answer:
        "Sí. Abre «Rivales» y elige «Dos en un dispositivo», o envía un enlace desde la pestaña Amigos.",
    },
    progress: {
      question: "¿Dónde se guarda mi progreso?",
      answer:
        "En este navegador, sin cuenta. Si inicias sesión, te sigue a otros dispositivos. Si cierras la página en pleno duelo, te estará esperando con el mismo dado en mano.",
    },
    origin: {
      question: "¿Es el juego de Cult of the Lamb?",
      answer:
        "Es el juego de dados conocido por Cult of the Lamb, con dibujos y personajes propios. Dicehall no tiene relación con los creadores de ese juego.",
    },
  },
  firstRoll: {
    question: "¿Importa quién empieza?",
    answer: (percent) =>
      `Apenas. Resolvimos el juego, y entre dos jugadores perfectos quien empieza tiene un ${percent} de probabilidad de ganar, con los empates como media victoria.`,
  },
  keyboard: "Teclado",
  enterKey: "Intro",
  keys: {
    play: "Poner en esa columna",
    select: "Elegir una columna",
    enter: "Poner en la columna elegida",
    hint: "Pedir una pista",
    restart: "Nuevo duelo o nueva partida",
  },
} satisfies typeof english;
