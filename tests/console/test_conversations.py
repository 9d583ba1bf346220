from tests.conversations.chats import say

THREAD = "<i>Lunch</i> & more"


async def test_the_profile_and_a_recall_lead_to_the_thread_where_a_turn_is_forgotten(rest, console):
    turn, _ = await say(rest, "I am allergic to <b>figs</b>.", "Noted.", thread=THREAD)

    pages = [await console.get(*path) for path in (["/profile"], ["/threads"])]
    pages += [await console.get("/memories", query="figs"), await console.get("/thread", thread=THREAD)]

    assert not any(tag in page.text for page in pages for tag in ("<b>figs", "<i>Lunch"))
    assert all(f"/console/memories/{turn}" in pages[n].text for n in (0, 2))
    assert (await console.get(f"/memories/{turn}")).headers[
        "location"
    ] == f"/console/thread?around={turn}#{turn}"
    assert all("allergic to &lt;b&gt;figs" in pages[n].text for n in (0, 2, 3))
    await console.post(f"/memories/{turn}/forget")
    assert "figs" not in (await console.get("/profile")).text
