import type english from "../en/queue";

export default {
  title: "Jugar con cualquiera",
  description: "Un toque, y juegas a Knucklebones en vivo contra quien esté aquí. Sin cuenta.",
  eyebrow: "Knucklebones",
  terms: "Una partida contra una persona, con 30 segundos por jugada.",
  nicknameHint: "Lo verán tus rivales.",
  find: "Buscar rival",
  looking: "Buscando rival",
  found: "Rival encontrado",
  again: "Tu rival se fue antes de que el duelo arrancara, así que buscamos otro.",
  lonely: "Aún no ha llegado nadie. Sigue esperando, o envía un enlace a alguien.",
  invite: "Invitar a alguien",
  asGuest: "Los duelos de un invitado no puntúan. Una cuenta tiene índice.",
  asAccount: "Tu índice depende de tus jugadas, hagan lo que hagan los dados.",
  signIn: "Iniciar sesión",
  refused: "No se pudo empezar a buscar",
  accountsOnly: {
    title: "Inicia sesión para buscar rival",
    text: "Esta sala solo empareja a sus propias cuentas. Como invitado puedes jugar con un amigo mediante un enlace.",
    domains: (domains) => `Inicia sesión con un correo que termine en ${domains}.`,
  },
  pause: {
    title: "Primero, una breve espera",
    text: "Dejar un duelo sin jugar, o empezar muchos, trae una espera. Después, la búsqueda empieza sola.",
  },
  warmUp: {
    action: "Calentar con un rival virtual",
    you: "Tú",
    computer: "Rival virtual",
    label: "Calentamiento con un rival virtual",
    over: "Terminó el calentamiento",
    again: "Nueva partida",
    about: "El calentamiento no cuenta, y se detiene en cuanto llega una persona.",
  },
} satisfies typeof english;
