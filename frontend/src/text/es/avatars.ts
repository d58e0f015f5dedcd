import type english from "../en/avatars";

export default {
  change: (now) => `Cambiar tu avatar (${now})`,
  title: "Elige tu avatar",
  initial: "Tu inicial",
  save: "Guardar",
  saved: "Avatar guardado.",
  failed: "No se cargaron los avatares",
  names: {
    badger: "Tejón",
    bear: "Oso",
    bee: "Abeja",
    crab: "Cangrejo",
    deer: "Ciervo",
    duck: "Pato",
    frog: "Rana",
    hare: "Liebre",
    hedgehog: "Erizo",
    lion: "León",
    octopus: "Pulpo",
    panda: "Panda",
    penguin: "Pingüino",
    pig: "Cerdito",
    turtle: "Tortuga",
    whale: "Ballena",
  },
} satisfies typeof english;
