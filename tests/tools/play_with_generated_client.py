"""Plays a game through the client that openapi-python-client makes, using its types throughout.

It prints the record as that client saves it.
"""

import json
import sys

from tikis_client import AuthenticatedClient, Client, models
from tikis_client.api.lobby import create_game, join_game
from tikis_client.api.play import act, get_game, list_events
from tikis_client.api.players import register
from tikis_client.api.records import get_audit, get_record

url = sys.argv[1]
seats = [
    AuthenticatedClient(url, token=register.sync(client=Client(url), body=body).token)
    for body in (models.Registration(name="Alice"), models.Registration(name="Bob"))
]
choices = models.Choices(mode=models.Mode.ILL_TEMPERED, max_turns=30)
game = create_game.sync(client=seats[0], body=choices)
game = join_game.sync(game.id, client=seats[1], body=models.Join(invite=game.invite))

while game.status == models.Status.PLAYING:
    seat = seats[game.active_seat]
    action = get_game.sync(game.id, client=seat).you.legal_actions[-1]
    game = act.sync(game.id, client=seat, body=models.ActionRequest.from_dict(action.to_dict()))

refused = act.sync(game.id, client=seats[0], body=models.ActionRequest(models.ActionType.PASS))
assert refused.code == "game_not_playing"
assert len(list_events.sync(game.id, client=seats[0]).events) == game.seq
assert get_audit.sync(game.id, client=seats[0]).valid
print(json.dumps(get_record.sync(game.id, client=seats[0]).to_dict()))
