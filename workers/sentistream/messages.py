"""The message that users send, its limits, and its decoding."""

import re
from datetime import UTC, datetime
from decimal import Decimal
from math import isfinite
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from sentistream.errors import InvalidMessage

MAX_MESSAGE_BYTES = 512 * 1024
MAX_TEXT_LENGTH = 200_000
MAX_NAME_LENGTH = 512
MAX_TARGETS = 100
MAX_TARGET_LENGTH = 200
MAX_METADATA_DEPTH = 32
MAX_RATING_SCALE = 1000
# As seconds this is the year 5138, as milliseconds 1973.
_FIRST_MILLISECOND_EPOCH = 1e11
# A date in digits alone, perhaps with a time. As epochs these would be in the 1970s, or 500 years from now.
_DIGITS_OF_A_DATE = re.compile(r"((?:19|20|21)\d{6})(\d{4}|\d{6})?(?:\.0)?")
# Every third character of the usual form, from the fifth. It needs only checking, and printing a datetime is slow.
_WHOLE_UTC_SECOND = {(20, "--T::Z"), (19, "--T::"), (19, "-- ::")}

TextField = Literal["title", "text", "liked", "disliked"]
TEXT_FIELDS: tuple[TextField, ...] = get_args(TextField)
Dialect = Literal["dz", "tn", "ma"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Term = Annotated[str, Meta(max_length=MAX_TARGET_LENGTH)]


class Message(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A review or social message. It needs one of text, title, liked and disliked, unless it is deleted."""

    id: Annotated[Name | int | None, Meta(description="With source, the message's identity. 7 is '7'.")] = None
    source: Annotated[Name | None, Meta(description="The site or feed. Default: the topic's or file's name.")] = None
    subject: Annotated[Name | int | None, Meta(description="The hotel, brand or page that it is about.")] = None
    created_at: Annotated[
        Name | float | None, Meta(description="ISO 8601, or epoch seconds or milliseconds. No zone means UTC.")
    ] = None
    title: str | None = None
    text: str | None = None
    liked: Annotated[str | None, Meta(description="A review site's positive box.")] = None
    disliked: Annotated[str | None, Meta(description="A review site's negative box.")] = None
    language: Annotated[Name | None, Meta(description="A BCP 47 tag that overrides detection.")] = None
    targets: Annotated[
        Annotated[list[Term], Meta(max_length=MAX_TARGETS)] | None, Meta(description="Extra terms to score.")
    ] = None
    ontology: Annotated[Name | None, Meta(description="The name of an ontology that the worker has loaded.")] = None
    dialect: Dialect | None = None
    rating: Annotated[int | float | None, Meta(description="The reviewer's stars. Never an input to scoring.")] = None
    rating_scale: Annotated[
        Annotated[int, Meta(ge=2, le=MAX_RATING_SCALE)] | None, Meta(description="The best possible rating: 5, 10.")
    ] = None
    metadata: Annotated[Any, Meta(description="Any JSON, handed through untouched.")] = None
    deleted: Annotated[bool | None, Meta(description="True erases the message with this source and id.")] = None

    def __post_init__(self) -> None:
        """Check what types cannot, and leave id and subject as strings and created_at as ISO 8601 in UTC."""
        self.id = None if self.id is None else str(self.id) or None
        if self.subject is not None:
            self.subject = str(self.subject)
        if self.created_at is not None:
            self.created_at = utc_timestamp(self.created_at) if self.created_at != "" else None
        if self.rating is not None and not (abs(self.rating) <= 1e6 and isfinite(self.rating)):
            raise InvalidMessage("rating must be a number between -1,000,000 and 1,000,000")
        if self.rating is not None and self.rating_scale is not None and not 0 <= self.rating <= self.rating_scale:
            raise InvalidMessage("rating must be between 0 and rating_scale")
        if self.metadata is not None:
            _check_depth(self.metadata)
        if self.deleted:
            if self.id is None:
                raise InvalidMessage("a deleted message needs the id of the message to erase")
            return
        if self.title is self.text is self.liked is self.disliked is None:
            raise InvalidMessage("a message needs one of text, title, liked and disliked")
        if self.length() > MAX_TEXT_LENGTH:
            raise InvalidMessage(f"the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters")

    def length(self) -> int:
        """The characters in its written fields."""
        return len(self.title or "") + len(self.text or "") + len(self.liked or "") + len(self.disliked or "")


def utc_timestamp(moment: str | float) -> str:
    """ISO 8601 in UTC, from ISO 8601 or from epoch seconds or milliseconds."""
    try:
        if isinstance(moment, str) and (len(moment), moment[4:20:3]) in _WHOLE_UTC_SECOND:
            datetime.fromisoformat(moment)
            return moment if len(moment) == 20 else f"{moment[:10]}T{moment[11:]}Z"
        if digits := _DIGITS_OF_A_DATE.fullmatch(str(moment)):
            moment = f"{digits[1]}T{digits[2] or '00'}"
        if isinstance(moment, str) and not (len(moment) > 8 and moment.replace(".", "", 1).isdecimal()):
            parsed = datetime.fromisoformat(moment.strip().upper())
            parsed = parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)
        else:
            epoch = float(moment)
            parsed = datetime.fromtimestamp(epoch / 1000 if abs(epoch) >= _FIRST_MILLISECOND_EPOCH else epoch, UTC)
    except (ValueError, OverflowError, OSError):
        raise InvalidMessage("created_at is neither ISO 8601 nor epoch seconds or milliseconds") from None
    return parsed.isoformat().replace("+00:00", "Z")


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_METADATA_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return
        level = [child for item in containers for child in (item.values() if isinstance(item, dict) else item)]
    raise InvalidMessage(f"metadata is nested deeper than the limit of {MAX_METADATA_DEPTH} levels")


# Decimals carry the digits of numbers in metadata through unchanged.
_decode = msgspec.json.Decoder(Message, float_hook=Decimal).decode
# For messages that this program has already checked and encoded.
decode_batch = msgspec.json.Decoder(list[Message], float_hook=Decimal).decode
encode_json = msgspec.json.Encoder(decimal_format="number").encode


def decode_message(data: bytes) -> Message:
    """The message in one JSON object. Raises InvalidMessage."""
    if len(data) > MAX_MESSAGE_BYTES:
        raise InvalidMessage(f"the message is larger than the limit of {MAX_MESSAGE_BYTES:,} bytes")
    try:
        return _decode(data.removeprefix(b"\xef\xbb\xbf"))
    except msgspec.DecodeError as error:
        raise _refusal(error) from None
    except ArithmeticError:
        raise InvalidMessage("a number in metadata is out of range") from None
    except UnicodeDecodeError:
        raise InvalidMessage("the message is not UTF-8") from None
    except RecursionError:
        raise InvalidMessage(f"the message is nested deeper than the limit of {MAX_METADATA_DEPTH} levels") from None


def as_message(value: str | dict[str, Any] | Message) -> Message:
    """A string is a message's text, and a dict has its fields. Raises InvalidMessage."""
    if isinstance(value, Message):
        return value
    if isinstance(value, str):
        return Message(text=value)
    try:
        return msgspec.convert(value, Message)
    except msgspec.ValidationError as error:
        raise _refusal(error) from None


_NAME_RULE = f"text of at most {MAX_NAME_LENGTH} characters"
_FIELD_RULES = {
    **dict.fromkeys(TEXT_FIELDS, "a string"),
    **dict.fromkeys(("source", "language", "ontology"), _NAME_RULE),
    **dict.fromkeys(("id", "subject"), f"{_NAME_RULE}, or a whole number"),
    "created_at": "ISO 8601, or epoch seconds or milliseconds",
    "targets": f"a list of at most {MAX_TARGETS} texts, each of at most {MAX_TARGET_LENGTH} characters",
    "dialect": f"one of {', '.join(DIALECTS)}",
    "rating": "a number",
    "rating_scale": f"a whole number from 2 to {MAX_RATING_SCALE:,}",
    "deleted": "true or false",
}


def _refusal(error: Exception) -> InvalidMessage:
    """The library's own words give a JSON path, and may quote the value, which may be anything."""
    reason, _, path = str(error).rpartition(" - at `$.")
    if not reason:
        is_no_object = str(error).startswith("Expected `object`")
        return InvalidMessage("a message must be a JSON object" if is_no_object else str(error))
    field = path.rstrip("`").partition("[")[0]
    return InvalidMessage(f"{field} must be {_FIELD_RULES[field]}" if field in _FIELD_RULES else f"{field}: {reason}")


def identity_key(source: str | None, message_id: str | int | None) -> bytes:
    """The Kafka key that a message, its edits and their results share."""
    return encode_json((source, message_id))
