"""Clauses that change no number or state, and so may be skipped."""

from mechanics.core.abilities.prose.draft import Draft, Who
from mechanics.core.abilities.prose.grammar import fits, holds, need, starts
from mechanics.core.abilities.prose.plain import shown

_RULES = (
    r"[^a-z@ ,'-]|\b(?:damag|attack|roll|spotlight|summon|resist|immun|restrain|defeat|kill|heal|regain"
    r"|recover|reviv|resurrect|regenerat|countdown|token|condition|difficult|threshold|temporar|doubl|halv"
    r"|succe|fail|reroll|critical|unconscious|increas|decreas|reduc|ignor|spawn|stun|paraly|poison|blind"
    r"|automatic|recharg|cooldown|bloodied|prone\b|crits?\b|costs?\b)"
    r"|\b(?:hp|stress|hope|fear|armor|evasion|proficiency|{edge}|{state}|{trait}|bonus|penalty|half|twice"
    r"|mark(?:s|ed)?|spends?|clears?|gains?|loses?|die|dies|dice|dead|death|coin|chance|tier|level|minions?"
    r"|{when}|unless|until|except|otherwise|must|can't|cannot|not|no|never|again|turn|round|per|scene|rest"
    r"|later|after|afterwards?|next|soon|eventually|forever|perhaps|sometimes|minutes?|hours?|days?"
    r"|reactions?|feature|spells?|cards?|hide|hides|invisible|extra|additional|becomes?|adversary"
    r"|adversaries)\b"
)
_PEOPLE = r"\b(?:{foe}|attacker|ally|allies|party|anyone|everyone|whoever)\b"
_QUALIFIES = (
    r"^(?:on|in|at|for|during|with|without|under|as|once|before|only|or|while)\b|\b(?:only|instead)\b"
)
_MOVES = "move|teleport|fly|leap|jump|climb|walk|run|swim|burrow|crawl|glide|hover|levitate|retreat"
_KNOWS = "see|hear|smell|sense|know|speak|mimic|breathe(?=s? (?:under)?water)|describe|convince"
_HARMLESS = (
    rf"(?:only |instantly )?(?:({_MOVES})(?:s|ing)?|moving|flies|(?:{_KNOWS})s?)\b(?! "
    r"(?:them|{whom})\b)(.*)"
)


def is_fiction(words: str) -> bool:
    return not holds(_RULES, words)


def is_harmless(words: str) -> bool:
    """Only about how the owner gets around or what it knows, so safe to skip anywhere."""
    return bool(fits(_HARMLESS, words)) and is_fiction(words)


def skip(draft: Draft, words: str) -> None:
    need(words and is_fiction(words) and draft.subject is not Who.TARGET)
    if found := fits(_HARMLESS, words):
        draft.by_owner()
        if found[1]:
            draft.movement = shown(("flies" if found[1] == "fly" else f"{found[1]}s") + found[2])
        return
    # Anything else may be a rule in unfamiliar words, unless it leads in to effects that are spelled out.
    need(not draft.effects and not holds(_QUALIFIES, words))
    draft.vague = True
    if found := fits("(.* )(?:at|towards?|on|around|over|affects|hits|covering) ({picked})", words):
        words = found[1]
        draft.aim(found[2])
    need(not holds(_PEOPLE, words))
    draft.bystander |= bool(holds(r" (?:an?|another|one) ", words))
    if starts("(?:the|an?|each|all|every|nearby|other|its|their|@'s) ", words):
        draft.subject = Who.UNCLEAR
