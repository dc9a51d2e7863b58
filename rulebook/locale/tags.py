"""Language codes, such as `pt-BR`."""

ENGLISH = "en"


def base_of(language: str) -> str:
    return language.partition("-")[0]


def is_english(language: str) -> bool:
    return base_of(language) == ENGLISH
