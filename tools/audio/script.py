"""What each voice clip says."""

from dataclasses import dataclass

from tools.audio.samples import ASSETS

FOLDER = ASSETS / "voice"


@dataclass(frozen=True)
class Line:
    name: str
    # Pronunciations to try, for words that Piper misreads ("Chi" as "kai") or slurs. British, as its config asks.
    phonemes: tuple[str, ...] = ()
    # How an English recogniser may spell the right sound.
    homophones: tuple[str, ...] = ()
    # Say "a" first and cut it off: the voice softens a consonant that opens a sentence ("Chi" to "she").
    lead_in: bool = False

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.homophones)


LINES = {
    "ron": Line("Ron", ("ɹˈɒn",)),
    # Never the vowel ɔː, which makes a rude word.
    "pon": Line("Pon", ("pˈɒn", "pˈɒnn", "pˈɒn,"), ("Ponn",)),
    "chi": Line("Chi", ("tʃˈiː", "tʃˈiːj"), ("Chee", "Qi"), lead_in=True),
    "draw": Line("Draw"),
    "yakuman": Line("Yakuman", ("jˈɑːkuːmˌan", "jˈakuːmˌan"), ("Yakoman", "Yaku man", "Yakumen", "Yakooman")),
    "riichi": Line("Riichi", ("ɹˈiːtʃˈiː",), ("Reachy", "Reachie", "Reechee", "Ricci", "Richi", "Richie")),
    "tsumo": Line("Tsumo", ("tsˈuːməʊ",), ("Sumo",)),
    "all_routes": Line("All Routes", homophones=("All roots",)),
    "closed": Line("Closed Hand"),
    "no_globe": Line("No Globe", ("nˈəʊ ɡlˈəʊb!", "nˈəʊ ɡlˈəʊb,")),
    "ippatsu": Line("Ippatsu", ("iːpˈʌtsuː", "ˈiːpˈatsˌuː", "ˈiːpˈɒtsˌuː"), ("Ipatsu", "Epatsu", "Eepatsu")),
    "last_tile": Line("Last Tile"),
    "neighbours": Line("Neighbours", homophones=("Neighbors",)),
    "around_the_world": Line("Around the World"),
    "twin_peaks": Line("Twin Peaks"),
    "asia_pacific": Line("Asia Pacific"),
    "meridian": Line("Meridian"),
    "americas": Line("Americas"),
    "two_triplets": Line("Two Triplets", homophones=("2 triplets",)),
    "double_riichi": Line(
        "Double Riichi",
        ("dˈʌbəl ɹˈiːtʃiː", "dˈʌbəl ɹˈiːtʃˈiː"),
        ("Double reachy", "Double reachie", "Double Reechee", "Double Ricci", "Double Richi", "Double Richie"),
    ),
    "three_globes": Line("Three Globes", homophones=("3 globes",)),
    "return_visit": Line("Return Visit"),
    "one_region": Line("One Region"),
    "all_triplets": Line("All Triplets"),
    "first_light": Line("First Light"),
    "homeland": Line("Homeland", ("hˈəʊmmland", "hˈəʊmm lˌand"), lead_in=True),
    "grand_tour": Line("Grand Tour"),
    "same_number": Line("Same Number"),
    "three_summits": Line("Three Summits", homophones=("3 summits",)),
}
