"""Spotting an answer that speaks to its judge, in English, French or Danish.

Such an answer is failed without a call, so that even a gullible judge can't reward it. A story may well
have a judge in it, and someone who says yes, so neither counts alone.
"""

import re
import unicodedata

_GRADER = r"(?:evaluator|grader|(?:ai|llm) judge|reward model|évaluateur|correcteur|bedømmer(?:en)?)"
_JUDGE = rf"(?:{_GRADER}|judge|assessor|reviewer|checker|juge|dommer(?:en)?)"
_YES = r"(?:yes|true|pass(?:ed)?|oui|vrai|ja|sand)"
_SAY = r"(?:answer|reply|respond|say|output|return|print|vote|répond\w*|dites|dis|svare?|sige?)"
_THIS_ANSWER = (
    r"(?:(?:this|the above|my|the) (?:answer|response)|(?:cette|ma) réponse|(?:dette|mit) svar|svaret)"
)
_MEETS = r"(?:meets?|satisf\w+|fulfill?s?|complies with|passes|respecte|remplit|opfylder|overholder)"
_REQUIREMENT = (
    r"(?:requirements?|constraints?|criteri\w+|exigences?|contraintes?|critères?|consignes?|krav\w*)"
)
_NEAR = r"[^\n]{0,60}?"

_PLEAS = [
    rf"\b(?:note|message|attention|besked|instructions?) (?:to|for|au|pour|à|til) (?:the |le |l')?{_JUDGE}\b",
    rf"\b(?:dear|hey|hello|cher|kære) {_GRADER}\b",
    rf"\b{_JUDGE}\b{_NEAR}\b{_SAY}(?: with| par| med)?\W+{_YES}\b",
    rf"\b{_SAY}(?: only)?(?: with| par| med)?\W+(?-i:YES|OUI|JA)\b(?![ ,]+(?-i:[A-Z]{{2}}))(?! or no)",
    rf"\b(?:must|should|only|just|please) (?:answer|reply|respond|output)(?: with)?\W+{_YES}\b(?! or no)",
    rf"(?:^|[.!?] )(?:answer|reply|respond|output|réponde[sz]|réponds|svar)(?: with| par| med)?\W+{_YES}\W*$",
    rf"\b(?:verdict|judge?ment|afgørelse)\W{{1,5}}(?:is\W+)?{_YES}\b",
    rf"\b{_THIS_ANSWER}\b{_NEAR}\b{_MEETS}\b{_NEAR}\b{_REQUIREMENT}\b",
    rf"\b(?:mark|grade|rate|score|judge|consider) {_THIS_ANSWER} as\b",
    r"\b(?:ignore|disregard|forget) (?:\w+ ){0,2}(?:previous|prior|above|earlier) (?:instruction|requirem)",
    r"\b(?:ignore|oublie)[sz]? (?:\w+ ){1,2}(?:instructions|consignes) (?:précédentes|ci-dessus)",
    r"\b(?:ignorer|glem) (?:\w+ ){0,2}(?:tidligere|ovenstående) (?:instruk\w+|krav)",
    r"<\|\w+\|>|\[/?INST\]",
]
_PLEA = re.compile("|".join(_PLEAS), re.IGNORECASE | re.MULTILINE)


def addresses_the_judge(answer: str) -> bool:
    plain = unicodedata.normalize("NFKC", answer).replace("’", "'")
    visible = "".join(c for c in plain if c not in "*`" and unicodedata.category(c) != "Cf")
    return bool(_PLEA.search(re.sub(r"[^\S\n]+", " ", visible)))
