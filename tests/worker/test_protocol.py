from kapall_qt.worker.protocol import MessageReader, packed


def test_messages_arrive_whole_however_the_pipe_cuts_them() -> None:
    messages = [(1, "x" * 300), (2, None), (3, [4])]
    stream = b"".join(packed(*message) for message in messages)
    for size in (1, 3, 7, len(stream)):
        inbox = MessageReader()
        pieces = [stream[start : start + size] for start in range(0, len(stream), size)]
        assert [message for piece in pieces for message in inbox.receive(piece)] == messages
