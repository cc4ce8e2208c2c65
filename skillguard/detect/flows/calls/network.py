"""Calls that send and receive."""

import re

from skillguard.detect.flows.calls.call import ADDRESS, Call, names
from skillguard.detect.flows.engine import Engine, host_of, temporary_path
from skillguard.detect.flows.values import (
    DOWNLOAD,
    NOTHING,
    Value,
    derived,
    items_of,
)

_SENDS_MORE = names("write end send sendall")
NOT_SENT = names("cert key verify context agent httpsAgent ca timeout env")
_ADDRESS_KEYS = ("url", "base_url", "baseURL", "hostname", "host")
BODY_KEYS = ("data", "json", "files", "body", "content")


def transfer(engine: Engine, call: Call) -> Value | None:
    remembered = (call.receiver.parts or {}).get(ADDRESS)
    sends_more = remembered is not None and call.method in _SENDS_MORE
    if not sends_more and engine.endpoints.sink("calls", call.name) != "network":
        return None
    options = call.options()
    address = address_of(call) or remembered or (NOTHING if sends_more else call.argument(0))
    saves_to = call.argument(1, "filename") if call.method == "urlretrieve" else None
    given = [value for value in call.arguments if not value.parts or "0" in value.parts or value.name]
    given += [value._replace(parts=None) for value in call.arguments]
    sent = derived(*given, *(value for key, value in options.items() if key not in NOT_SENT))
    if not call.receiver.has(DOWNLOAD):
        sent = derived(sent, call.receiver)
    is_upload = sends_more or call.method in ("post", "put", "patch") or any(key in options for key in BODY_KEYS)
    reply = engine.request(address, sent, call.site, is_upload)
    if saves_to:
        path = saves_to if saves_to is not NOTHING else Value(temporary_path(call.site))
        engine.write(path, reply, call.site)
        return Value(parts={"0": path})
    return reply._replace(parts={ADDRESS: Value(address.text)})


def address_of(call: Call) -> Value | None:
    options = call.options()
    candidates = [*(options[key] for key in (ADDRESS, *_ADDRESS_KEYS) if key in options), *call.arguments[:2]]
    candidates += items_of(call.argument(0))[:1]
    has_host = any(key in options for key in ("host", "hostname", ADDRESS))
    takes_host = has_host or re.search("onnect|SMTP|FTP|gethost|lookup|resolve", call.name)
    return next((value for value in candidates if "://" in value.text or (takes_host and host_of(value.text))), None)
