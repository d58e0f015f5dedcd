import pytest
from hypothesis import settings

from tests.queue.machine import QueueMachine

pytestmark = pytest.mark.usefixtures("match_writes")

TestQueueMachine = QueueMachine.TestCase
TestQueueMachine.settings = settings(max_examples=20, stateful_step_count=16)
