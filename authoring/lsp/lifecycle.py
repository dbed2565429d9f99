"""The order that LSP 3.17 sets and pygls doesn't enforce: `initialize`, the work, `shutdown`, `exit`."""

from lsprotocol import types
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCMessage, RPCRequest


class OrderedProtocol(LanguageServerProtocol):
    """Refuses a request that is out of turn, and drops such a notification."""

    exit_status = 0

    def handle_message(self, message: RPCMessage) -> None:
        method = getattr(message, "method", None)
        if method == types.EXIT:
            # pygls works out the same status, and then swallows it.
            self.exit_status = 0 if self._shutdown else 1
        refusal = None if method in (None, types.EXIT) else self._refusal(method)
        if refusal is None:
            super().handle_message(message)
        elif isinstance(message, RPCRequest):
            self._send_response(message.id, error=refusal)

    def _refusal(self, method: object) -> types.ResponseError | None:
        is_initialized = self._workspace is not None
        if self._shutdown:
            return types.ResponseError(types.ErrorCodes.InvalidRequest, "The server has been shut down.")
        if is_initialized and method == types.INITIALIZE:
            return types.ResponseError(types.ErrorCodes.InvalidRequest, "The server is initialized already.")
        if not is_initialized and method != types.INITIALIZE:
            return types.ResponseError(types.ErrorCodes.ServerNotInitialized, "`initialize` must come first.")
        return None
