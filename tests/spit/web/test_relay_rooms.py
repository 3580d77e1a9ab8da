"""Leaving, coming back and asking for a held place, through real connections."""

import json

from spit.web import relay
from tests.spit.web.test_relay import ANN, BOB, CAT, carries, closed, served

ALONE, TOGETHER = {"peer": False}, {"peer": True}
AWAY, LEFT = ALONE | {"away": True}, ALONE | {"left": True}
KNOCKING = CAT + "&knock=1"


async def news(player):
    return json.loads(await player.recv())


async def deserted(visit):
    """Ann, whose friend has dropped."""
    ann, bob = await visit.pair()
    await bob.close()
    assert await news(ann) == AWAY
    return ann


async def knock(visit, ann, number=1):
    cat = await visit.open(KNOCKING, ann.code)
    assert await news(cat) == {"waiting": True}
    assert await news(ann) == AWAY | {"knock": number}
    return cat


@served
async def test_a_guest_who_leaves_frees_the_place_and_a_host_ends_the_room(visit):
    ann, bob = await visit.pair()
    await bob.close(relay.LEAVING_CODE)
    assert await news(ann) == LEFT
    cat = await visit.enter(CAT, ann.code)
    assert await news(ann) == TOGETHER
    await ann.close(relay.LEAVING_CODE)
    assert await news(cat) == LEFT
    assert await closed(cat) == relay.NO_ROOM
    assert await closed(await visit.open(ANN, ann.code)) == relay.NO_ROOM


@served
async def test_a_room_that_both_dropped_from_is_over_except_for_them(visit):
    ann = await deserted(visit)
    await ann.close()
    assert await closed(await visit.open(KNOCKING, ann.code)) == relay.NO_ROOM
    await visit.enter(BOB, ann.code)
    assert (await visit.enter(ANN, ann.code)).has_peer


@served
async def test_a_friend_waits_for_a_host_who_is_away_but_not_for_ever(visit):
    for comes_back in (True, False):
        ann = await visit.enter(ANN)
        await ann.close()
        visit.wait(relay.HOLD_S - 1)
        bob = await visit.open(BOB, ann.code)
        assert (await news(bob))["host"] is False
        assert await news(bob) == AWAY
        if comes_back:
            assert (await visit.enter(ANN, ann.code)).welcome["host"]
            assert await news(bob) == TOGETHER
        else:
            visit.wait(2)
            assert await closed(bob) == relay.NO_ROOM


@served
async def test_a_place_is_held_from_the_drop_however_long_its_player_was_quiet_before(visit):
    ann, bob = await visit.pair()
    visit.wait(relay.IDLE_S - 1)
    assert await carries(ann, bob)
    await bob.close()
    assert await news(ann) == AWAY
    visit.wait(relay.HOLD_S - 1)
    await knock(visit, ann)  # a place that had been freed would need no knock


@served
async def test_a_newcomer_gets_a_held_place_only_when_let_in(visit):
    ann = await deserted(visit)
    cat = await knock(visit, ann)
    await cat.send(b"too soon")
    await (await cat.ping())
    await ann.send('{"admit": 1}')
    assert (await news(cat))["code"] == ann.code
    assert await news(cat) == await news(ann) == TOGETHER
    assert await carries(cat, ann)
    assert await closed(await visit.open(BOB + "&knock=1", ann.code)) == relay.FULL


@served
async def test_a_newcomer_cannot_answer_their_own_knock(visit):
    ann = await deserted(visit)
    cat = await knock(visit, ann)
    await cat.send('{"admit": 1}')
    assert await closed(cat) == relay.NOT_BYTES
    assert await news(ann) == AWAY


@served
async def test_knocks_come_one_at_a_time_and_run_out(visit):
    ann = await deserted(visit)
    cat = await knock(visit, ann, 1)
    assert await closed(await visit.open(KNOCKING, ann.code)) == relay.FULL
    await cat.close()
    assert await news(ann) == AWAY
    cat = await knock(visit, ann, 2)
    await ann.send('{"admit": 1}')  # meant for the one who has gone
    await ann.send('{"refuse": 2}')
    assert (await closed(cat), await news(ann)) == (relay.NOT_LET_IN, AWAY)
    cat = await knock(visit, ann, 3)
    visit.wait(relay.KNOCK_S + 1)
    assert (await closed(cat), await news(ann)) == (relay.NOT_LET_IN, AWAY)
    assert await closed(await visit.open(KNOCKING, ann.code)) == relay.FULL
    bob = await visit.enter(BOB, ann.code)
    await bob.close()
    assert [await news(ann), await news(ann)] == [TOGETHER, AWAY]
    await knock(visit, ann, 4)


@served
async def test_a_knock_ends_when_the_owner_returns_or_nobody_is_left_to_ask(visit):
    ann = await deserted(visit)
    cat = await knock(visit, ann)
    await visit.enter(BOB, ann.code)
    assert (await closed(cat), await news(ann)) == (relay.FULL, TOGETHER)
    for code, refusal in ((1000, relay.NOT_LET_IN), (relay.LEAVING_CODE, relay.NO_ROOM)):
        ann = await deserted(visit)
        cat = await knock(visit, ann)
        await ann.close(code)
        assert await closed(cat) == refusal


@served
async def test_a_restart_is_told_from_an_invitation_that_is_over(visit):
    for run, refusal in (("earlier", relay.RESTARTED), (visit.site.relay.run, relay.NO_ROOM)):
        assert await closed(await visit.open(f"{ANN}&run={run}", "gone")) == refusal


@served
async def test_what_follows_a_pasted_code_is_ignored(visit):
    ann = await visit.enter(ANN)
    for after in (".", ")", "%20", ").%20See%20you"):
        assert (await visit.enter(BOB, ann.code + after)).has_peer, after
