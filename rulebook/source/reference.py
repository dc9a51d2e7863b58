"""The quick reference, as it is written."""

from rulebook.source.book import Chapter, HeadedText
from rulebook.source.fields import Fields, mapping_with
from rulebook.source.keys import keys_by_field, keys_of


def _build_reference(fields: Fields) -> Chapter:
    return Chapter(fields.name, **fields.values(keys_by_field(HeadedText)))


REFERENCE = mapping_with(keys_of(HeadedText), _build_reference)
