"""What `play` and `build` say."""

from ..message import Message

SERVING = Message("Surefoot is at {address} (press Ctrl+C to stop).")
OTHER_PORT = Message("Port {port} is taken. Your browser keeps separate progress for each port.")
CANNOT_LISTEN = Message("Port {port} cannot be used: {reason}.")
NO_SUCH_PORT = Message("Port {port} cannot be used: ports run from 0 to 65535.")
CANNOT_WRITE = Message("The site cannot be written to {folder}: {reason}.")
FOLDER_IN_USE = Message(
    "{folder} holds files that are not a Surefoot site. Choose a new or empty folder."
)
