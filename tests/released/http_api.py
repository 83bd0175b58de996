"""The routes of a running server: what OpenAPI says, and samples of what it leaves open."""

import json
import re
from pathlib import Path

from clients import HTTP, Person, answer
from released.facts import keys_of

HERE = Path(__file__).parent
PAGES = ("", "rules", "frame", "characters", "campaign", "join", "seat", "seats", "log?before=1")
SYSTEMS = ("DiceBot", "Taiketsu", "Taiketsu:English")


def describe(server):
    yield from routes(answer(HTTP.get(f"{server.url}/api/openapi.json")))
    yield from _outside_the_api(server.url)
    narrator = Person.narrating(server)
    player = narrator.invite("Player")
    yield from _contests(narrator)
    yield from _campaign(narrator, player)


def routes(document):
    for address, methods in document["paths"].items():
        for method, operation in methods.items():
            # A placeholder's name is never sent.
            route = f"{method.upper()} {re.sub(r'{[^}]*}', '_', address)}"
            yield route
            if operation.get("security"):
                yield f"{route} requires a token"
            query = [one for one in operation.get("parameters", ()) if one["in"] != "path"]
            for one in query:
                name = f"{one['in']}.{one['name']}"
                yield from _field(document, route, " ", name, one["schema"], one.get("required"))
            body = operation.get("requestBody", {})
            if body.get("required"):
                yield f"{route} requires a body"
            for content in body.get("content", {}).values():
                yield from _shape(document, f"{route} body", content["schema"], sent=True)
            for status, response in operation["responses"].items():
                for media_type, content in response.get("content", {}).items():
                    refused = int(status) >= 400  # Alike on every route, so said once.
                    yield f"{'refusal' if refused else route} answers {status} {media_type}"
                    path = "refusal" if refused else f"{route} reply"
                    yield from _shape(document, path, content["schema"], sent=False)


def _resolved(document, schema):
    while "$ref" in schema:
        beside = {key: value for key, value in schema.items() if key != "$ref"}
        schema = document["components"]["schemas"][schema["$ref"].split("/")[-1]] | beside
    return schema


def _field(document, owner, joint, name, schema, required):
    """One that the caller sends."""
    path = f"{owner}{joint}{name}"
    yield from _shape(document, path, schema, sent=True)
    if required:
        yield f"{owner} requires {name}"
    else:  # An empty one that comes from a factory is not shown.
        default = _resolved(document, schema).get("default")
        yield f"{path} defaults to {json.dumps(None if default in ([], {}) else default)}"


def _shape(document, path, schema, *, sent):
    schema = _resolved(document, schema)
    yield path
    if tagged := schema.get("discriminator"):
        for tag, reference in tagged["mapping"].items():
            branch = f"{path}({tagged['propertyName']}={tag})"
            yield from _shape(document, branch, {"$ref": reference}, sent=sent)
        return
    for branch in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from _shape(document, path, branch, sent=sent)
    words = [schema["const"]] if "const" in schema else schema.get("enum", ())
    yield from (f"{path} can be {json.dumps(word)}" for word in words)
    if schema.get("type") == "null" and not sent:
        yield f"{path} may be null"
    elif "type" in schema and not (words and sent):  # Or free text could shrink to a list.
        yield f"{path} is {schema['type']}"
    for name, inner in schema.get("properties", {}).items():
        required = name in schema.get("required", ())
        if sent:
            yield from _field(document, path, ".", name, inner, required)
        else:
            yield from _shape(document, f"{path}.{name}", inner, sent=False)
    inside = {"[]": schema.get("items"), ".*": schema.get("additionalProperties")}
    inside |= {f"[{n}]": item for n, item in enumerate(schema.get("prefixItems", ()))}
    for step, inner in inside.items():
        if isinstance(inner, dict):
            yield from _shape(document, path + step, inner, sent=sent)


def _outside_the_api(url):
    yield f"GET / answers {HTTP.get(f'{url}/').status_code}"
    for address in ("/healthz", "/v2/version", "/v2/admin", "/v2/game_system"):
        yield from keys_of(f"GET {address} reply", answer(HTTP.get(url + address)))
    for system in SYSTEMS:
        about = HTTP.get(f"{url}/v2/game_system/{system}")
        yield f"GET /v2/game_system/{system} answers {about.status_code}"
        yield from keys_of("GET /v2/game_system/_ reply", about.json())
    address, command = f"{url}/v2/game_system/Taiketsu/roll", {"command": "HQ17v14"}
    for method, response in (
        ("GET", HTTP.get(address, params=command)),
        ("POST", HTTP.post(address, data=command)),
        ("GET", HTTP.get(address)),
    ):
        path = f"{method} /v2/game_system/_/roll {response.status_code} reply"
        yield from keys_of(path, response.json())


def _cast(kind):
    heroes = [{"name": "Ann", "rating": 14, "hero_points": 3}, {"name": "Bo", "rating": 14}]
    return {"contest": kind, "heroes": heroes, "opposition": [{"name": "Foe", "rating": 14}]}


def _contests(narrator):
    """Played so that every kind of move is offered at some point."""
    extended = _cast("extended")
    extended["heroes"] += [
        {"name": "Dog", "rating": 14, "follower_of": "Ann", "role": "secondary"},
        {"name": "Cy", "rating": 14, "adversity": "injured"},
    ]
    extended["opposition"] += [
        {"name": "Imp", "rating": 14, "follower_of": "Foe", "role": "secondary"},
        {"name": "Orc", "rating": 14},
    ]
    extended["pairings"] = [["Ann", "Foe"], ["Bo", "Orc"]]
    lone = {"heroes": _cast("")["heroes"][:1]}
    exchange, settle = {"exchange": ["Ann", "Foe"]}, {"settle": True}
    choose = {"choose": "Ann", "tactic": "risky", "aim": "prize", "modifiers": ["high ground +3"]}
    plays = [
        (
            extended,
            *(exchange, choose, {"roll": [15, 3]}, {"shift": {"to": "Dog", "rp": 1}}, settle),
            *({"exchange": ["Bo", "Orc"]}, {"roll": [1, 20]}, settle, {"end_round": True}),
        ),
        (_cast("group-simple"), exchange, {"roll": [5, 5]}, {"spend": "Ann"}, settle),
        ({"contest": "automatic"} | lone,),
        (_cast("simple") | lone, exchange, {"roll": [5, 5]}),
        (_cast("extended") | lone, exchange, {"roll": [1, 20]}, settle),
    ]
    for contest, *moves in plays:
        narrator.does("frame", contest=contest)
        yield from _game(narrator.contest)
        for move in moves:
            narrator.moves(move)
            yield from _game(narrator.contest)
        narrator.does("abandon")
    frame = {"do": "frame", "seq": narrator.sees()["seq"], "contest": _cast("extended") | lone}
    forecast = answer(narrator.post("/forecast", json=frame))
    yield from keys_of("POST /api/tables/_/forecast reply", forecast)
    narrator.does(**frame)
    yield from keys_of("GET /api/tables/_/forecast reply", answer(narrator.get("/forecast")))
    narrator.moves(exchange)
    yield f"GET /t/_/hint answers {narrator.page('hint?name=Ann').status_code}"
    narrator.does("abandon")


def _game(game):
    path = "GET /api/tables/_ reply.contest"
    yield from keys_of(f"{path}.result", game["result"])
    for offer in game["moves"]:
        yield from keys_of(f"{path}.moves[].move({next(iter(offer['move']))})", offer["move"])
    if game["roll"]:
        yield from keys_of(f"{path}.roll.action", game["roll"]["action"])


def _campaign(narrator, player):
    """Kept so that the log has every kind of entry."""
    for sample in ("sheet.txt", "actor.json"):
        reading = narrator.post("/reading", json={"text": (HERE / sample).read_text("utf-8")})
        yield from keys_of("POST /api/tables/_/reading reply", answer(reading))
    commands = {}

    def does(do, **details):
        commands[narrator.does(do, **details)] = do

    does("write", text=(HERE / "sheet.txt").read_text("utf-8") + "\nNotes\nLikes rain.")
    osric = narrator.character("Osric")
    yield from keys_of("GET /api/tables/_/campaign reply.characters[].sheet", osric["sheet"])
    does("write", character=osric["id"], revision=osric["revision"], sheet=osric["sheet"])
    cocofolia = answer(narrator.get(f"/characters/{osric['id']}/cocofolia"))
    yield from keys_of("GET /api/tables/_/characters/_/cocofolia reply", cocofolia)
    does("improve", character=osric["id"], ability=0)
    does("affect", effects=[{"character": osric["id"], "adversity": "hurt"}])
    does("say", text="Hello")
    does("arrange", name="Ours", options={"tie_break": "high"})
    yield from keys_of("GET /api/tables/_ reply.options", narrator.sees()["options"])
    does("example")
    does("assign", contestant="Osric", seat=player.seat)
    does("move", move={"engage": ["Osric", "Spearman"]})
    does("undo")
    does("move", move={"exchange": ["Raider chief", "Signy"]}, secret=True)
    narrator.moves({"roll": [5, 6]}, {"settle": True})
    does("abandon")
    does("frame", contest=_cast("group-simple"), secret=True)
    does("abandon")
    does("end_session", session=1)
    yield from (f"log has kind {entry['kind']}" for entry in player.log())

    for page in (*PAGES, f"sheet?id={osric['id']}"):
        yield f"GET /t/_/{page.partition('?')[0]} answers {narrator.page(page).status_code}"
    with narrator.listening() as events:
        yield from (f"GET /api/tables/_/events data.{key}" for key in next(events))

    answer(narrator.post("/invitation"))
    does("unseat", seat=player.seat)
    for entry in narrator.log():
        yield f"log has kind {entry['kind']}"
        if entry["seq"] in commands:
            yield f"log has kind {entry['kind']} for {commands[entry['seq']]}"
