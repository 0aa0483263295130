from knowledge.errors import KnowledgeError
from oracle.errors import OracleError


class AtlasError(Exception):
    """A problem that the user can mend. The message names the cause and the fix."""


USER_ERRORS = (AtlasError, KnowledgeError, OracleError)
