"""Plays a game through openapi-generator's Python client, and prints its record."""

import json
import sys

import openapi_client as tikis


def register(name: str) -> tikis.ApiClient:
    players = tikis.PlayersApi(tikis.ApiClient(tikis.Configuration(sys.argv[1])))
    token = players.register(tikis.Registration(name=name)).token
    return tikis.ApiClient(tikis.Configuration(sys.argv[1], access_token=token))


seats = alice, bob = register("Alice"), register("Bob")
me = tikis.PlayersApi(bob).update_me(tikis.ProfileChange(challenges=tikis.Challengers.ANYONE))
choices = tikis.Choices(mode=tikis.Mode.ILL_TEMPERED, max_turns=30, players=[me.id])
tikis.LobbyApi(alice).create_game(choices)
[game] = tikis.LobbyApi(bob).list_challenges().games
game = tikis.LobbyApi(bob).join_game(game.id, tikis.Join())

while game.active_seat is not None:
    play = tikis.PlayApi(seats[game.active_seat])
    you = play.get_game(game.id).you
    assert you
    action = tikis.ActionRequest.from_dict(json.loads(you.legal_actions[-1].to_json()))
    assert action
    game = play.act(game.id, action)

try:
    tikis.PlayApi(alice).act(game.id, tikis.ActionRequest(type=tikis.ActionType.PASS))
    raise AssertionError("a move after the end was accepted")
except tikis.ApiException as refused:
    assert isinstance(refused.data, tikis.Problem)
    assert refused.data.code == tikis.ErrorCode.GAME_NOT_PLAYING
assert len(tikis.PlayApi(alice).list_events(game.id, sentences=True).events) == game.seq
assert tikis.LobbyApi(alice).list_my_games(opponent=me.id).games[0].ended_at
assert tikis.RecordsApi(alice).get_audit(game.id).valid
assert json.loads(tikis.RecordsApi(alice).list_my_records())["game_id"] == str(game.id)
record = tikis.RecordsApi(alice).get_record(game.id)
print(json.dumps(alice.sanitize_for_serialization(record)))
