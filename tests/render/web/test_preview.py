import socket

import pytest

from authoring import StorydeckError
from authoring.render.web.preview import Preview
from tests.support.games import SOUND


def test_a_port_is_never_shared_where_the_system_would_allow_it(write, monkeypatch):
    # A harmless option stands in for the one that only Windows has.
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    game = write(SOUND) / "game.yaml"
    with Preview(game, 0, 1000, print).server as first:
        options = (socket.SO_EXCLUSIVEADDRUSE, socket.SO_REUSEADDR)
        assert [bool(first.socket.getsockopt(socket.SOL_SOCKET, each)) for each in options] == [True, False]
        with pytest.raises(StorydeckError, match=f"Port {first.server_port} can't be used"):
            Preview(game, first.server_port, 1000, print)
