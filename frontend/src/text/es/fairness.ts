import type english from "../en/fairness";

export default {
  title: "Dados justos",
  description:
    "Verifica en tu navegador que los dados del reto oficial quedaron fijados por la fecha y la clave de la sala.",
  heading: "Dados justos",
  lead: "Los dados del reto oficial salen de la fecha y de la clave de la sala. Tu navegador puede verificar cualquier día cerrado.",
  day: {
    title: "Verificar un día",
    otherDiceSeen:
      "El turno que este navegador registró ese día tenía otros dados. Pregunta el motivo a quien administra la sala.",
    notADay:
      "El día del enlace no es una fecha como 2027-03-01, así que este es el último día cerrado.",
    open: {
      title: "Aún es secreto",
      text: "La prueba de un día se publica al cerrarse, a las 00:10 UTC del día siguiente.",
    },
    neverDealt: {
      title: "Ese día no hubo dados",
      text: "Los dados de este día nunca se repartieron. Prueba otro.",
    },
    failed: "No se pudo cargar la prueba",
    dice: "Los primeros 16 dados del día, en orden de lectura. Todo el mundo empezó con los cuatro primeros, y cada tirada tomó los siguientes, de izquierda a derecha.",
    details: "Ver la prueba",
    message: "Mensaje firmado",
    signature: "Firma",
  },
  checks: {
    rightDay: {
      yes: "El mensaje firmado lleva esta fecha.",
      no: "El mensaje firmado no es el de este día. No confíes en estos dados, y avisa a quien administra la sala.",
    },
    signed: {
      yes: "La firma es auténtica.",
      no: "La firma no es auténtica. No confíes en estos dados, y avisa a quien administra la sala.",
    },
    sameKey: {
      yes: "Se hizo con la clave que recuerda este navegador.",
      no: "La clave de este día no es la que recuerda este navegador. Pregunta el motivo a quien administra la sala.",
    },
    ownDice: {
      yes: "Tu turno de ese día salió de estos mismos dados.",
      no: "Tu turno de ese día tiene dados distintos de estos. Pregunta el motivo a quien administra la sala.",
    },
  },
  key: {
    title: "La clave de la sala",
    same: (since) => `Este navegador registró la clave el ${since}, y te avisará aquí si cambia.`,
    changed: (since) =>
      `La clave cambió desde que este navegador la registró, el ${since}. Otra clave da otros dados, así que pregunta el motivo a quien administra la sala.`,
    fingerprint: "Huella de la clave (SHA-256)",
    newFingerprint: "Clave actual",
    oldFingerprint: "Clave recordada",
    download: "Descargar la clave",
    accept: "Recordar la nueva clave",
  },
  how: "Cómo funciona",
  steps: [
    "La sala firma cada fecha con su clave privada. Una clave y una fecha dan una sola firma.",
    "Los dados del día se calculan a partir de esa firma, iguales para todo el mundo.",
    "La firma es secreta mientras se juega el día, y se publica cuando cierra.",
    "Tu navegador verifica la firma con la clave pública y vuelve a repartir los dados.",
  ],
  terminal:
    "Para verificar sin confiar en esta página, usa una terminal. Añade --key ARCHIVO para fijar una clave.",
  limits: "Lo que esto no demuestra",
  limitList: [
    "Quien administra la sala tiene la clave, así que puede conocer de antemano los dados de un día.",
    "Podría obtener otros dados cambiando la clave. Este navegador solo detecta los cambios posteriores a su primera visita a esta página.",
    "Una clave creada con trampa podría admitir varias firmas para una fecha, y ninguna verificación de aquí lo mostraría.",
    "Alguien con dos correos puede espiar los dados del día con uno y jugarlos con el otro. Quien administra la sala puede descubrir a la mayoría de quienes lo hacen a menudo, pero no a quien lo hace de vez en cuando.",
    "La prueba cubre los dados, no las clasificaciones. No demuestra que la puntuación de otra persona sea legítima.",
  ],
  others: "Los otros juegos",
  otherList: [
    "Un duelo entre amigos sella sus dados al empezar, y tu navegador los verifica al terminar. Quien juega un desafío antes de enviarlo puede descartar los que le salgan mal.",
    "Los dados del reto libre dependen solo de la fecha. Cualquiera puede calcularlos, así que nunca tiene clasificación.",
    "Las partidas en tu dispositivo usan su generador aleatorio seguro. Ningún rival virtual ve un dado antes de tiempo.",
  ],
} satisfies typeof english;
