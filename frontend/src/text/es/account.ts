import type english from "../en/account";

export default {
  title: "Tu cuenta",
  playingAs: (nickname) => `Juegas como \u2068${nickname}\u2069.`,
  rename: "Cambiar apodo",
  save: "Guardar",
  renamed: "Apodo cambiado.",
  signOut: "Cerrar sesión",
  signedOut: "Sesión cerrada.",
  delete: "Eliminar cuenta",
  deleteTitle: "¿Eliminar tu cuenta?",
  deleteText:
    "Esto borra tu correo, tu apodo, tus marcadores con tus rivales y el progreso guardado con la cuenta, te quita de las clasificaciones y cierra todas tus sesiones. No se puede deshacer, y una cuenta nueva no da otro intento con los dados de hoy.",
  deleteClubs:
    "Sales de tus clubes. Si eres responsable de uno, pasa a su miembro más antiguo, y si no queda nadie, se elimina.",
  removeToo: "Quitar también sus partidas de este dispositivo",
  otherwiseHidden:
    "Si no, se quedan aquí, ocultas, y se ofrecerán si tu correo vuelve a iniciar sesión.",
  deleteAction: "Eliminar para siempre",
  deleting: "Eliminando…",
  signInToDelete: "Tu sesión se cerró. Inicia sesión para ver si la cuenta aún existe.",
  deleted: {
    title: "Tu cuenta se eliminó",
    text: "Tu correo y tu apodo se borraron, con todo lo que el servidor guardaba para ti.",
  },
  guest: {
    title: "Tu apodo de invitado",
    playingAs: (nickname) =>
      `Juegas con tus amigos como \u2068${nickname}\u2069, solo en este navegador.`,
    delete: "Borrar el apodo",
    deleteTitle: "¿Borrar tu apodo de invitado?",
    deleteText:
      "Tus duelos y fiestas se conservan, sin nombre, y ya no podrás jugar en ellos. Se borran tus marcadores con tus rivales. No se puede deshacer.",
    deleted: {
      title: "Tu apodo de invitado se borró",
      text: "Las estadísticas de este dispositivo siguen siendo tuyas.",
    },
  },
} satisfies typeof english;
