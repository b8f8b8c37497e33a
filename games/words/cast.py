from games.words.language import Language


def cast_names(language: Language) -> dict[str, str]:
    """Returns what each of the cast is called, by the name that `games.bots.cast.CAST` knows them by."""
    _ = language.gettext
    return {
        # Translators: An opponent's name. Write its sound in your own script, or keep it if that is Latin.
        "pip": _("Pip"),
        "clover": _("Clover"),
        "poppy": _("Poppy"),
        "rowan": _("Rowan"),
        "tansy": _("Tansy"),
        "willow": _("Willow"),
        "hazel": _("Hazel"),
        "foxglove": _("Foxglove"),
        "thorn": _("Thorn"),
        "yew": _("Yew"),
        "oak": _("Oak"),
    }
