from tests.support.kills import kill_repeatedly


def test_sigkill_loses_no_shown_move_and_records_each_win_once(tmp_path):
    fell = kill_repeatedly(tmp_path, kills=12, seed=1)
    assert fell["in the finish"] >= 1
    assert fell["in play"] >= 1
