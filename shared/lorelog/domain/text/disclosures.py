"""Tells, by its English wording, what a sentence discloses about a person. It only picks what to quote."""

import re
from collections.abc import Iterator
from enum import IntEnum

from lorelog.domain.text.passages import SPOKEN, sentences


class Disclosure(IntEnum):
    """Those that matter most come first. The numbers are stored in `passages`."""

    # Apart from other conditions, so that no number of those takes its place.
    ALLERGY = 1
    # Health, access needs, diet.
    CONDITION = 2
    INSTRUCTION = 3
    AVERSION = 4
    FACT = 5
    TASTE = 6
    # It doesn't last, so no profile has it.
    PLAN = 7


# What bears on a question about what there is to do, and on a request for advice.
PLANS = frozenset([Disclosure.PLAN])
FOR_ADVICE = frozenset(Disclosure) - PLANS - {Disclosure.FACT}


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_ADVERBS = r"(?:(?:\w+ly|also|just|still|now|always|often|much|more|quite|very|so|kinda|do|been|way) ){0,4}"
_I = rf"(?:i|someone who)(?:'m|'ve|'d| am| have| was| would)? {_ADVERBS}"
_FIRST_PERSON = _any("i", "my", "me", "we", "our")
_SUPPOSED = re.compile(
    r"\W*(?:if|suppose|imagine|pretend|translate|let's say|can|could|should|do|am|how|what|why|is|are) "
)
_PASTED = re.compile(r'```.*?(?:```|\Z)|""".*?"""|^>[^\n]*|“[^“”]*”|"[^"]*"', re.DOTALL | re.MULTILINE)

_LEAD_IN = (
    r"\W*(?:(?:and|also|oh|ok|okay|please|remember(?: to)?|you (?:should|must)|i want you to)[,:]? ){0,4}"
)
_INSTRUCTION = re.compile(
    _LEAD_IN + "(?:"
    r"(?:always|never) (?!(?:mind|been|had|have|heard|seen|thought|knew|good|great|nice|happy|an?|the|again)\b)"
    r"(?!\w+(?:[^e]ed|[^r]ing|[^s]s)\b)\w"
    r"|(?:don't|do not) (?!worry|know|think|you|get|forget|mind|have)"
    r"(?:ever\b|.*\b(?:when|whenever|unless|any|anything|answers|replies|responses)\b)"
    r"|stop (?:using|saying|adding|asking|calling|suggesting|apologi[sz]ing)\b"
    r"|no \w+(?: \w+)?,? (?:ever|please)\b|.*\b(?:with me, please|in (?:all )?your (?:answers|replies))\b"
    r"|(?:give|show) (?:me )?all |call me \w|address me |refer to me "
    r"|(?:keep|make) (?:all |your ){0,2}(?:answers|replies|responses)\b"
    r"|(?:whenever|every time|any time|when) (?:i ask|you \w+)\b[^?]*$|in (?:the )?future, "
    r"|.*\b(?:from now on|from here on|going forward|henceforth)\b)"
)
# A saved memory is deliberate, so any order in it is a standing one.
_SAVED_INSTRUCTION = re.compile(
    r"\W*(?:don't|do not|please|answer|reply|respond|sign|use|keep|write|give|avoid|address|show|ask|skip|spell"
    r"|format|round|put|include|mention|remind|speak|explain|quote|list|leave|be|start|end|warn|check|only|stop) "
    r"|.*\b(?:wants|likes|prefers|asked for) (?:\w+ ){0,2}"
    r"(?:answers|replies|responses|to be (?:called|addressed)|given|shown)\b"
)

_ALLERGIC = r"allerg\w+|anaphyla\w+|epi-?pen|intoleran\w+|c(?:o)?eliac"
_ALLERGY = _any(_ALLERGIC)
_CONDITION = _any(
    _ALLERGIC,
    r"(?:gluten|dairy|nut|lactose|sugar)[- ]free",
    r"vegan|vegetarian|pescatarian|halal|kosher|keto|teetotal\w*|sober|in recovery|recovering \w+",
    r"low[- ](?:sodium|salt|carb|fodmap)|ramadan|sabbath|shabbat|muslim|jewish|hindu|sikh|jain",
    r"diabet\w+|asthma\w*|epilep\w+|seizures?|migraines?|eczema|hay ?fever|insomnia|vertigo|tinnitus|gout",
    r"hypertension|(?:high|low) (?:blood pressure|cholesterol)|pacemaker|cancer|ibs|crohn's|reflux|sciatica",
    r"\w{3,}itis|\w{3,}(?<!diagn)osis|\w{3,}algia|an(?:a)?emi[ac]|\w*thyroid\w*|apn(?:o)?ea|psoriasis|kidney stones",
    r"syndrome|disorder|disease|deficiency|(?:heart|skin|medical|health) (?:condition|failure|problems?)",
    r"diagnosed|chronic(?:ally)?|pregnant|breastfeeding|medication|prescribed|blood thinners?|inhaler|insulin",
    r"warfarin|statins?|antidepressants?|(?:hip|knee) replacement|surgery|transplant|immunocompromised",
    r"injur(?:y|ed)|torn (?!between)\w+|slipped disc|herniated|frozen shoulder|(?:back|knee|joint|neck) pain",
    r"(?:bad|weak|sore|dodgy) (?:back|knees?|hip|shoulder|ankle|wrist)",
    r"adhd|autis\w+|dys(?:lex|prax|calcul)\w+|ptsd|ocd|bipolar",
    r"(?:depression|anxiety)(?! (?:among|management|in ))|panic attacks",
    r"wheelchair|crutches|walking (?:stick|frame)|mobility|disab(?:ility|led)|step-free|guide dog|left-handed",
    r"deaf|hearing (?:aids?|loss)|hard of hearing|(?:visually|hearing) impaired|stammer\w*|stutter\w*",
    r"(?:colou?r[- ]?)?blind|low vision|partially sighted|screen reader",
    r"(?:sea|car|air|travel|motion)[- ]?sick\w*|\w*phobi[ac]|(?:terrified|afraid|scared|frightened|fear) of",
    r"(?:nervous|anxious) (?:around|of|in)|sensitive (?:to|skin)|sensitivity to|faints?|panics",
    r"(?:an?|the) (?:stroke|heart attack|concussion|hernia|ulcer|operation|miscarriage)|type [12]|therap(?:y|ist)",
)
# These need no word of having.
_AFFLICTION = _any(
    r"(?:makes?|made|gives?|leaves?) \w+ (?:\w+ ){0,2}(?:sick|ill|dizzy|queasy|headaches?|hives|rash|heartburn|panic)",
    r"wheez\w+|swells? up|reacts? (?:badly )?to|breaks? out in|(?:burns?|bruises?|tires?) (?:\w+ )?(?:easily|quickly)",
    r"(?:lost|losing|poor|no) (?:\w+ ){0,3}(?:hearing|sight|eyesight|sense of \w+)|(?:doesn't|don't) agree with me",
    r"(?:doctor|gp|physio\w*|dentist|\w+ologist|consultant) (?:has )?(?:told|says|said|advised|warned|wants)",
    r"terrif(?:y|ies)|overwhelms?|(?:in|gets?) a rash|keeps? \w+ (?:up|awake)|implant|prosthe\w+|addict\w*|dementia",
    r"takes? (?:\w+ ){1,3}(?:tablets?|pills?|\d* ?mg)|ibuprofen|aspirin|penicillin|paracetamol",
)
# Shortly before a condition, these make it someone's own rather than a subject of study.
_HAVING = re.compile(
    r"\b(?:i'm|am|is|are|was|been|have|has|had|got|get|my|me|our|as|use|take|wear|need|follows?|keep|eat|went"
    r"|due to|because of|suffer\w*|(?:live|living|deal|dealing|struggl\w+) with)"
    r"(?: (?!about|heard|read|writ)[\w'-]+){0,4} $"
)

# What follows a verb of liking when it is only a polite word about the conversation.
_NOT_SMALL_TALK = (
    r"(?! (?:that|this|those|these|it|you|your|to (?:hear|know|learn|try|see)|the (?:idea|sound)|how you)\b)"
)
_REFUSING = (
    rf"(?:can't|cannot|don't|doesn't|do not|does not|won't|never|no longer|mustn't|hasn't|haven't) {_ADVERBS}"
    r"(?:eat|drink|touch|smoke|drive|fly|swim|wear|digest|tolerate|stand|bear|stomach|afford|climb|lift|walk"
    r"|manage|cope|learn\w* to \w+)(?:s|ed|en)?"
    r"|(?:won't|will not|will never|never (?:got|learn\w+))|(?:don't|doesn't|do not|does not) (?:have|own) an?"
    rf"|(?:hate|loathe|detest|despise|boycott|refuse|avoid)s?{_NOT_SMALL_TALK}"
    r"|(?:tends?|try|tries|needs?|have|has|prefers?) to (?:avoid|stay away)|steers? clear|stays? away from"
    r"|strong(?:ly)? (?:dislike|aversion)s?|an aversion|only (?:use|eat|drink|buy|wear)s?"
    r"|(?:quit|gave up|given up) (?:smoking|drinking|alcohol|meat|caffeine|sugar)"
)
_LIKING = (
    rf"(?:(?:don't|doesn't|do not|never|used to|grown to|come to|started(?: to)?|starting to) {_ADVERBS})?"
    r"(?:(?:dis)?lik(?:e|es|ed|ing)|lov(?:e|es|ed|ing)|enjoy\w*|prefer\w*|adore[sd]?|favou?rs?|value|prioriti[sz]e)"
    rf"{_NOT_SMALL_TALK}|(?:(?:not|never been|used to be|(?:find|found|finding) myself) {_ADVERBS})?"
    r"(?:keen on|fond of|drawn to|all about|obsessed with|passionate about|partial to|an? (?:\w+ )?fan)"
    r"|tend to|make a point of|stick to|opt for|lean towards?|gravitate"
)
_LIVING = (
    r"(?:lives?|grew up|born|works?|moved|married|studies) (?:in|at|as|for|to|with|on|nights?)"
    r"|observes?|retired|speaks|teach(?:es)?"
    r"|(?:have|has) (?:an?|two|three|four|\d+) (?:\w+ )?(?:kids?|child|children|sons?|daughters?|dogs?|cats?|twins)"
)
_KIN = "name|pronouns|birthday|wife|husband|partner|son|daughter|mum|mom|mother|dad|father|sister|brother|dog|cat"

_REFUSAL, _OWN_REFUSAL = (
    _any(_REFUSING, "can't|cannot|unable to|unbearable|budget"),
    _any(f"{_I}(?:{_REFUSING})"),
)
_TASTE = _any(_LIKING, "favou?rite")
_OWN_TASTE = _any(
    rf"(?!i(?:'d| would) {_ADVERBS}(?:like|love) ){_I}(?:{_LIKING}|(?:not )?into)",
    r"my (?:\w+ ){0,2}(?:favou?rites?|tastes?|preferences?)",
    rf"(?:and|but)(?: \w+,)? (?:i )?{_ADVERBS}(?:loved|(?:dis)?liked|hated|enjoyed)",
    rf"(?:and|but)(?: \w+,)? i {_ADVERBS}(?:love|(?:dis)?like|prefer|hate|enjoy)",
    rf"{_I}(?:find|found) .* (?:boring|dull|tedious|annoying|stressful|overwhelming|unpleasant|uncomfortable)",
    rf"{_I}(?:rather|not interested in|no interest in)",
    r"(?:resonates?|clicks?) with me|not my (?:thing|cup of tea)",
)
_FACT = _any(_LIVING, rf"(?:{_KIN})(?:'s name| \w+)? (?:is|are)")
_OWN_FACT = _any(
    f"{_I}(?:{_LIVING}|speak)",
    r"(?:i'm|i am) (?:an? (?!bit|little|lot|tad)\w+|from|based in|\d\d)",
    rf"my (?:{_KIN}|flat|house|apartment)(?:'s name| \w+)? (?:is|are|(?:just )?turned)",
)
_OWN_PLAN = _any(
    rf"{_I}(?:need to|have to|must|should|got to|plan(?:ning)? to|going to|supposed to)", "remind me to"
)
# Past this a text is a document, and no statement.
LONGEST_STATEMENT = 500


def disclosures_in(turn: str) -> Iterator[tuple[str, Disclosure | None]]:
    """Each sentence of a user's turn. What was pasted into it says nothing of them."""
    pasted = [found.span() for found in _PASTED.finditer(turn, 0, SPOKEN)]
    for start, end in sentences(turn):
        is_own = start < SPOKEN and not any(first <= start and end - 1 <= last for first, last in pasted)
        yield turn[start:end], said_of_self(_PASTED.sub("…", turn[start:end])) if is_own else None


def said_of_self(sentence: str) -> Disclosure | None:
    """By a user, in a conversation."""
    text = _plain(sentence)
    if _INSTRUCTION.match(text):
        return Disclosure.INSTRUCTION
    if _SUPPOSED.match(text) or not _FIRST_PERSON.search(text):
        return None
    if _AFFLICTION.search(text) or any(map(_is_had, _CONDITION.finditer(text))):
        return Disclosure.ALLERGY if _ALLERGY.search(text) else Disclosure.CONDITION
    if _OWN_REFUSAL.search(text):
        return Disclosure.AVERSION
    if _OWN_TASTE.search(text):
        return Disclosure.TASTE
    if _OWN_FACT.search(text):
        return Disclosure.FACT
    return Disclosure.PLAN if _OWN_PLAN.search(text) else None


def saved_about_someone(memory: str) -> Disclosure | None:
    text = _plain(memory)
    if _INSTRUCTION.match(text) or _SAVED_INSTRUCTION.match(text):
        return Disclosure.INSTRUCTION
    if _CONDITION.search(text) or _AFFLICTION.search(text):
        return Disclosure.ALLERGY if _ALLERGY.search(text) else Disclosure.CONDITION
    if _REFUSAL.search(text):
        return Disclosure.AVERSION
    if _TASTE.search(text):
        return Disclosure.TASTE
    return Disclosure.FACT if _FACT.search(text) else None


def _is_had(condition: re.Match[str]) -> bool:
    return _HAVING.search(condition.string, 0, condition.start()) is not None


def _plain(text: str) -> str:
    return "" if len(text) > LONGEST_STATEMENT else " ".join(text.lower().replace("’", "'").split())
