"""How long a chart's comm lives, and when a notebook that runs without a page records it."""

from typing import Any

import anywidget

from . import batch
from .bridge.hub import listen
from .display import Bundle
from .ids import Origin


class ReopeningWidget(anywidget.AnyWidget):
    """ipywidgets keeps an open widget for ever. This one can be closed, and opens again if it is shown again."""

    layout: Any
    _origin: Origin
    _is_retired = False
    _is_unrecorded = False

    def _retire_if_outdated(self) -> None:
        """For a widget that no page shows. Closed, it lives only while the user's code holds it."""
        if self._origin.is_outdated and self.comm is not None:
            self.layout.close()
            self.close()
            self._is_retired = True

    @property
    def model_id(self) -> str:
        if self._is_retired:
            self._is_retired, self._model_id, self._origin = False, None, Origin.next()
            self.layout = self.layout.get_state(drop_defaults=True)
            self.open()
        if self._is_unrecorded and batch.is_running():
            # A box asks for its child, and a saved box is of no use without it.
            self._is_unrecorded = False
            self.layout.send_state()
            self.send_state()
        return str(super().model_id)

    def open(self) -> None:
        with batch.off_the_record() as is_unrecorded:
            super().open()
        listen(self.comm, self._handle_msg)
        self._is_unrecorded = is_unrecorded

    def close(self) -> None:
        self._is_unrecorded = False
        super().close()
        self.__dict__.pop("_repr_mimebundle_", None)

    def _view(self) -> tuple[str, Bundle]:
        """The model's id and the bundle that shows it. Being shown alone does not put it on the record."""
        self._is_unrecorded, is_unrecorded = False, self._is_unrecorded
        view = self.model_id, super()._repr_mimebundle_() or ({}, {})
        self._is_unrecorded = is_unrecorded
        return view
