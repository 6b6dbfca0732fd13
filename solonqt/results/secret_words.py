"""The words that wins reveal. Each joins a head and a tail, as in "Amberfinch".

Players compare words across releases, so neither the lists nor the arithmetic may ever change.
"""

from functools import cache
from zlib import crc32

from solonqt.core.rules import Rules

_HEADS = """
    acorn alder almond amber apple april arrow aspen autumn azure balsam barley basil beacon
    beech berry birch blossom bramble brave breeze briar bright bronze brook button calico
    candle canyon castle cedar cello chalk cinder citron clever cloud clover cobalt cobble comet
    copper coral cosmic cricket crimson crystal cypress daisy dapple dawn delta desert dew
    diamond drift dune dusk eager elm elder ember emerald ever fable fair feather fern fiddle
    fire flint forest frost gale garnet gentle glade glimmer gold granite green grove harbour
    harvest hazel heather hickory holly honey indigo iris iron island ivory ivy jade jasper
    jolly juniper kettle lagoon lantern laurel lemon lilac lily linden lotus lucky lunar mallow
    mango maple marble meadow mellow merry mint mist moon morning moss myrtle nettle nimble
    noble north nova oak ocean olive onyx opal orchard paper pearl pebble pepper pewter pine
    plum polar poppy prairie quartz quick quiet rain ribbon ripple river rustic royal ruby
    russet saffron sage sand scarlet sea shadow silk silver sky slate snow solar sorrel spring
    spruce star stone storm summer sun swift tawny thistle thunder thyme tide timber topaz tulip
    tumble twilight valley velvet violet walnut whisper wild willow winter wonder yarrow zephyr
"""
_TAILS = """
    anchor badger banjo banner barrow basket bay bear bell bloom boat bough bridge bugle cabin
    cape caper cart chime cliff cloak coach compass cove crane creek crest crown dale dance dell
    dolphin dove dragon drake dream drum eagle falcon fawn ferry field finch flag flame flight
    flower flute ford forge fountain fox garden gate gazelle glen glove glow goose gull hall
    hare harp haven hawk heart hedge helm heron hill hive kestrel key kite knight koala lake
    lamp lane lark leaf leap light lion lodge loom lyre lynx magpie manor marsh marten mill
    minnow mitten moth mouse nest nook oriole osprey otter owl panda parade path peak penguin
    petal piper pippin plover plume pocket pond pony puffin quail quill rabbit raft raven reed
    reef ridge robin rocket rook rose sail salmon sable shell shield shore sleigh slipper song
    spark sparrow spindle spire sprig sprout steeple stork story stream swan tale thimble thorn
    thrush tiger torch tower trail tree trout trumpet tune turtle vale vine voyage wagon wander
    wave weaver well whale wheel whistle wing wish wolf wood wren zebra
"""
_MYSTERY_TAILS = "charm cipher clue enigma legend maze oracle puzzle quest riddle rune"
_EXTRA_TAILS = "amulet casket crypt echo mask mirage omen relic scroll sphinx veil"
_MYSTERY_STRIDE = 73  # Shares no factor with the number of mystery words, so all get a turn.


def secret_word(rules: Rules, deal: int) -> str:
    """The same for everyone who wins this deal under these rules, however they keep score."""
    return _word(crc32(f"{rules.play_key} #{deal}".encode()), _TAILS)


def mystery_word(year: int, month: int, extra: bool = False) -> str:
    """For winning every deal of that Monthly Mystery. No single deal gives such a word."""
    return _word((12 * year + month) * _MYSTERY_STRIDE, _EXTRA_TAILS if extra else _MYSTERY_TAILS)


@cache
def _listed(words: str) -> list[str]:
    return words.split()


def _word(number: int, tail_list: str) -> str:
    heads, tails = _listed(_HEADS), _listed(tail_list)
    head, tail = divmod(number % (len(heads) * len(tails)), len(tails))
    return (heads[head] + tails[tail]).capitalize()
