from periscope.console.roll_call import RollCall


def test_a_silent_node_is_named_and_so_is_its_gap_for_a_minute():
    roll = RollCall()
    roll.hear(100, "sidescan", 0, 50)
    assert (roll.sentences(102), roll.sentences(105)) == ([], ["sidescan is down."])
    for now_s in range(109, 175):
        roll.hear(now_s, "sidescan", 0, now_s - 50)
        assert roll.sentences(now_s) == ["sidescan was down for 9 s."] * (now_s < 169)


def test_a_quick_restart_is_not_missed_and_says_what_was_lost():
    roll = RollCall()
    roll.hear(100, "contact_estimator", 0, 50)
    roll.hear(102, "contact_estimator", 1, 1)
    (sentence,) = roll.sentences(102)
    assert sentence.startswith("contact_estimator was down for 2 s: contacts are numbered afresh")


def test_a_new_console_tells_of_its_own_restart_and_not_of_old_ones():
    roll = RollCall()
    roll.hear(100, "xr_bridge", 1, 1)
    roll.hear(100, "sidescan", 3, 4000)
    assert roll.sentences(100) == ["xr_bridge was down."]
