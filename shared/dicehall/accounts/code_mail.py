"""The emails that carry a code. No text of a player's goes into them."""

from typing import Literal

Language = Literal["en", "fr", "es"]
Wording = dict[Language, tuple[str, str]]
"""A subject and a text in each language."""

SIGN_IN: Wording = {
    "en": (
        "{code} is your Dicehall code",
        "Your Dicehall sign-in code is {code}\n\n"
        "It works once, within ten minutes, on the page where you asked for it.\n"
        "If you did not ask for it, you can ignore this email.\n",
    ),
    "fr": (
        "{code} est votre code Dicehall",
        "Votre code de connexion Dicehall est {code}\n\n"
        "Il sert une seule fois, dans les dix minutes, sur la page où vous l\u2019avez demandé.\n"
        "Si vous ne l\u2019avez pas demandé, ignorez ce message.\n",
    ),
    "es": (
        "{code} es tu código de Dicehall",
        "Tu código de acceso a Dicehall es {code}\n\n"
        "Sirve una sola vez, durante diez minutos, en la página donde lo pediste.\n"
        "Si no lo has pedido, puedes ignorar este correo.\n",
    ),
}

DELETION: Wording = {
    "en": (
        "{code} is the code to delete your Dicehall account",
        "The code to delete your Dicehall account is {code}\n\n"
        "It works within ten minutes, on the page where you asked for it. It cannot be undone.\n"
        "If you did not ask for it, ignore this email, and your account stays.\n",
    ),
    "fr": (
        "{code} est le code pour supprimer votre compte Dicehall",
        "Le code pour supprimer votre compte Dicehall est {code}\n\n"
        "Il sert dans les dix minutes, sur la page où vous l\u2019avez demandé. "
        "La suppression est définitive.\n"
        "Si vous ne l\u2019avez pas demandé, ignorez ce message, et votre compte restera.\n",
    ),
    "es": (
        "{code} es el código para eliminar tu cuenta de Dicehall",
        "El código para eliminar tu cuenta de Dicehall es {code}\n\n"
        "Sirve durante diez minutos, en la página donde lo pediste. No se puede deshacer.\n"
        "Si no lo has pedido, ignora este correo, y tu cuenta se queda.\n",
    ),
}
