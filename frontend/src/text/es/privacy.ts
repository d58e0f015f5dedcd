import type english from "../en/privacy";

export default {
  title: "Privacidad",
  description: "Qué conserva Dicehall sobre ti, durante cuánto tiempo y cómo borrarlo.",
  lead: "Sin anuncios, sin rastreadores y sin nada cargado de otros sitios. Esto es lo que conservamos.",
  device: "En tu dispositivo",
  deviceList: [
    "Tus partidas, estadísticas y ajustes se quedan en este navegador hasta que borres los datos del sitio. Tus partidas solo salen de él si inicias sesión y eliges guardarlas con tu cuenta. Puedes detenerlo después en Estadísticas.",
    "Cada cuenta tiene aquí sus propias partidas, con lo que eligió sobre ellas y una huella de su correo. Al cerrar sesión se ocultan hasta su regreso, y se te ofrece quitarlas.",
    "Tu historial guarda allí los nombres de tus rivales en línea y de quienes jugaron en tu mesa, igual que una copia exportada. Esa copia incluye también tu apodo, tus rivales, tus bloqueos y tus ajustes de notificaciones, y el correo, el índice y los clubes de una cuenta.",
    "Anota si tu cuenta está en algún club. Una invitación a un club que abras antes de iniciar sesión se te vuelve a ofrecer durante un día.",
    "También conserva una nota de tus últimos 500 duelos en línea, su análisis de tus partidas y una copia del sitio para jugar sin conexión.",
    "Mientras esperas un código de acceso, el navegador recuerda el correo que escribiste.",
    "Una cookie mantiene tu sesión, y el navegador recuerda tu apodo hasta que la cierres. La cookie se crea únicamente al iniciar sesión, o al crear un duelo en línea o una fiesta, o unirte a ellos. Si inicias sesión sin quedarte con los duelos de un invitado, una segunda cookie guarda a ese invitado hasta que la cierres. Si el almacenamiento del navegador está lleno o bloqueado, otras dos anotan quién juega y si sus partidas se guardan con su cuenta.",
  ],
  server: "En el servidor",
  serverText:
    "Solo dejan registro el reto oficial, las respuestas de una cuenta a los problemas, los clubes, los duelos en línea, las fiestas, las notificaciones y el progreso guardado con tu cuenta.",
  records: [
    {
      what: "Correo y apodo",
      why: "El correo solo se usa para enviarte los códigos y los correos de aviso que pidas.",
      until: "Hasta que elimines la cuenta",
    },
    {
      what: "Códigos de acceso",
      why: "Se conservan como hash, con el correo al que se enviaron.",
      until: "10 minutos",
    },
    {
      what: "Sesiones",
      why: "Un hash de la cookie de cada navegador, con su fecha de inicio y de última renovación.",
      until: "30 días desde el último uso, y un año como máximo",
    },
    {
      what: "Turnos oficiales y clasificaciones",
      why: "Tus dados guardados y tu puntuación de cada día jugado.",
      until: "35 días después de su fecha",
    },
    {
      what: "Puntuaciones recientes",
      why: "La lista con la que se suman tus totales de siete días. Si estás en un club, los días antiguos solo se borran cuando vuelves a jugar o eliminas la cuenta.",
      until: "Seis semanas desde tu último turno",
    },
    {
      what: "Respuestas a los problemas",
      why: "Si has iniciado sesión: las cinco columnas que elegiste cada día, y cuántas acertaste. No salen en ninguna clasificación pública. Si estás en un club, los días antiguos solo se borran cuando vuelves a responder o eliminas la cuenta.",
      until: "35 días después de su día, o hasta que elimines la cuenta",
    },
    {
      what: "Clubes",
      why: "El nombre, la invitación y el responsable de cada club, sus miembros por orden de llegada, y a quién se quitó y no ha vuelto.",
      until: "Hasta que se elimina el club o sale su último miembro",
    },
    {
      what: "Semanas pasadas de un club",
      why: "El puesto y los resultados diarios de cada miembro, incluso después de salir. Si eliminas tu cuenta, tus filas se quedan, sin nombre.",
      until: "Mientras exista el club",
    },
    {
      what: "Progreso guardado con tu cuenta",
      why: "Si eliges guardarlos: tus turnos, partidas, problemas y errores repetidos, ya terminados, con su hora. Incluyen los apodos de tus rivales en línea y los nombres escritos en los juegos de mesa.",
      until: "Hasta que elimines la cuenta",
    },
    {
      what: "Duelos",
      why: "Quién ocupó cada lugar, y sus jugadas. Tu lista de duelos dura hasta dos semanas más.",
      until: "30 días tras el final del duelo",
    },
    {
      what: "Fiestas",
      why: "Quién fue el anfitrión y quién se unió, con una copia de cada apodo y avatar, sus tiradas y sus puntuaciones. Tu lista de fiestas, y las tiradas sin nombre, duran hasta 38 días más.",
      until: "30 días tras el final de la fiesta",
    },
    {
      what: "Índice",
      why: "Si juegas duelos puntuables: tu índice, y qué tal jugaste en los últimos 50.",
      until: "Hasta que elimines la cuenta",
    },
    {
      what: "Lugar en la fila",
      why: "Mientras buscas rival: que estás esperando.",
      until: "15 segundos después de dejar de esperar",
    },
    {
      what: "Rivales",
      why: "Las victorias, los empates y los diez últimos resultados entre tú y cada rival en línea, y la fecha del último duelo. Nadie más los ve.",
      until: "Un año tras el último duelo en común, o hasta que se elimine a uno de los dos",
    },
    {
      what: "Propuestas y bloqueos",
      why: "A quién has bloqueado y, entre tú y otra persona, qué propuestas esperan y cuándo se rechazó la última.",
      until:
        "Un bloqueo, hasta que se deshaga o se vaya uno de los dos; una propuesta, dos semanas",
    },
    {
      what: "Notificaciones",
      why: "Si las activas: la dirección de entrega y las claves que tu navegador da para ellas, y su idioma. Las de una sesión caducada dejan de usarse, y se borran cuando vuelves a entrar.",
      until: "Hasta que las desactives o cierres sesión",
    },
    {
      what: "Correos de aviso",
      why: "Si los pides: esa elección, su idioma, el secreto de su enlace de baja, y la hora y los duelos del último.",
      until: "Hasta que elimines la cuenta",
    },
    {
      what: "Apodo sin cuenta",
      why: "Se muestra en los duelos y las fiestas en que juegas sin cuenta.",
      until: "67 días tras tu última visita",
    },
    {
      what: "Exclusión",
      why: "Si quien administra la sala te excluye de las clasificaciones: solo ese hecho. Si eliminas la cuenta, la exclusión se queda bajo un hash con clave de tu correo, y pasa a una cuenta nueva con ese correo.",
      until: "Hasta que se levante, o un año tras eliminar la cuenta",
    },
    {
      what: "Contadores contra abusos",
      why: "Se archivan bajo tu identificador aleatorio, o bajo un hash con clave de tu correo o dirección IP, nunca bajo la dirección misma.",
      until: "Un día como máximo",
    },
    {
      what: "Conexiones abiertas",
      why: "Mientras una página espera jugadas: su duelo o su fiesta, y la sesión que usa.",
      until: "Hasta que se cierra la página, o dos horas tras un corte",
    },
  ],
  afterwards:
    "Un registro caducado deja de usarse de inmediato y se borra en pocos días. Las copias de seguridad de quien administra la sala pueden conservarlo más tiempo. Los registros de actividad del juego no contienen direcciones, códigos ni cookies, aunque los del alojamiento pueden incluir direcciones IP. Un servidor sin correo muestra cada código en vez de enviarlo, y conserva cada mensaje un día.",
  seen: "Quién ve qué",
  seenList: [
    "Al terminar un reto oficial, todo el mundo ve tu apodo y tu puntuación.",
    "Tras diez duelos puntuables, la clasificación muestra tu apodo y tu índice a todo el mundo. Un duelo puntuable muestra tu índice y qué tal jugaste a quien tenga su enlace.",
    "En una sala reservada a los correos de una organización, solo sus cuentas ven las clasificaciones.",
    "Cualquiera que tenga el enlace de un duelo o de una fiesta puede ver sus apodos y sus jugadas. Una fiesta terminada conserva el apodo que tenías en ella.",
    "Tus rivales y los miembros de tus clubes pueden proponerte un duelo, salvo que los bloquees. A nadie se le avisa de un bloqueo.",
    "Los miembros de tus clubes ven tu apodo, tus puntuaciones oficiales y cuántos problemas resolviste, día a día. Cualquiera de ellos puede compartir una clasificación como texto.",
    "Quien tenga la invitación de un club ve su nombre y su número de miembros, y puede unirse. Quien se une ve también las semanas pasadas.",
    "El progreso guardado con tu cuenta no se muestra a nadie más, ni entra en ninguna clasificación.",
    "Una notificación pasa por el servicio del fabricante de tu navegador, como Google, Apple, Mozilla o Microsoft. Va cifrada, así que ese servicio ve cuándo se envía, pero no lo que dice.",
    "Nadie que juegue ve tu correo. El servicio que entrega tus códigos y tus correos de aviso sí, y puede tomar nota de una dirección que los rechace.",
  ],
  erase: "Cómo borrarlo",
  eraseList: [
    "Eliminar tu cuenta borra al instante tu correo, tu apodo, tu índice y tus respuestas a los problemas, te quita de las clasificaciones y cierra todas tus sesiones.",
    "Pone fin a tus notificaciones y correos de aviso, y borra tus bloqueos, los que otros te hicieron y tus marcadores con tus rivales, para ambas partes. Borrar un apodo de invitado hace lo mismo.",
    "También te saca de tus clubes, y el miembro más antiguo se hace cargo de los que llevas tú. Borra el progreso guardado con tu cuenta, en diez minutos como máximo si es mucho. Cada dispositivo conserva su copia, oculta, salvo que la quites allí.",
    "Te saca de tus fiestas, que siguen sin ti. Tus puntuaciones se quedan en ellas, sin nombre ni avatar. Borrar un apodo de invitado hace lo mismo.",
    "Tus duelos pasados se quedan, sin nombre, hasta que caducan, cada uno con sus jugadas y el marcador de entonces. Se anota el identificador aleatorio de la cuenta, para que ninguna copia de seguridad la recupere.",
    "Si jugaste ese día, un hash con clave de tu correo se queda hasta que el día cierra, para que nadie tenga un segundo intento.",
    "Si te excluyeron de las clasificaciones, ese hash se queda un año, con la exclusión.",
    "Para llevarte antes tu progreso, expórtalo desde Estadísticas.",
  ],
  toAccount: "Tu cuenta, o tu apodo de invitado, está en la pestaña Yo.",
  byCode: {
    title: "Eliminar una cuenta que ya no puede entrar",
    text: "Esta sala solo admite los correos de su organización. Si creaste aquí una cuenta con otro, pide un código para eliminarla.",
    sent: (email) =>
      `Si ${email} tiene cuenta aquí, hay un código en camino. Sirve durante 10 minutos.`,
    final: "La cuenta se elimina como se describe arriba. No se puede deshacer.",
    again: "Pedir otro código",
    deleted: "Tu cuenta está eliminada. Tu correo y tu apodo se han borrado.",
  },
  contact: {
    title: "Quién administra esta sala",
    text: "Cualquiera puede alojar Dicehall. Si tienes preguntas sobre tus datos aquí, escribe a quien administra esta sala:",
    none: "Cualquiera puede alojar Dicehall, y quien administra esta sala no dejó ningún contacto. Pregunta a quien te dio su dirección.",
  },
} satisfies typeof english;
