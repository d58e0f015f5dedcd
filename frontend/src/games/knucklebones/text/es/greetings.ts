import type english from "../en/greetings";

export default {
  novice: {
    named: (name) => `¡${name}! ¡Te guardé una silla!`,
    plain: ["¡Hola! Saqué brillo a los dados.", "¡Oh! ¿Yo también juego?"],
  },
  apprentice: {
    named: (name) => `¿${name}, eh? Toma un cajón.`,
    plain: ["Buenas. Bonitos dados, ¿eh?", "Las patas, a la vista. Palabra."],
  },
  player: {
    named: (name) => `¡${name}! Solo faltabas tú.`,
    plain: ["¿Bailamos, cielo?", "Hoy vengo de gala."],
  },
  expert: {
    named: (name) => `${name}, supongo.`,
    plain: ["Toma asiento. Yo dormitaba.", "Ah, mi cita de las cinco."],
  },
  master: {
    named: (name) => `Pasa, ${name}. Hay té.`,
    plain: ["Pasa. Cuidado con los libros.", "La noche es joven. Yo, no tanto."],
  },
  oracle: {
    named: (name) => `Buenas noches, ${name}.`,
    plain: ["Llevo toda la noche en vela.", "Ven, siéntate a mi luz."],
  },
} satisfies typeof english;
