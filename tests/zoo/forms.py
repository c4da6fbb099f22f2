"""A bot that fills a form, checks it, and answers one question about the result."""

import re
import time

from callersim import Reply

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday"]
CLOCK = r"(six|seven|eight|nine) (?:pm|in the evening|o'clock)"
DENIED = r"\b(not|didn't say|don't want) \w+( pm)?"


def last_of(words, text):
    return next((word for word in reversed(text.split()) if word in words), None)


def hear_pizza(text, asked):
    return {
        "size": last_of(("small", "medium", "large"), text),
        "topping": last_of(("ham", "mushroom", "pepperoni"), text),
    }


def hear_table(text, asked):
    hour = re.search(CLOCK, text)
    people = last_of(NUMBERS[2:7], re.sub(CLOCK, "", text))
    return {
        "day": (last_of(DAYS, text) or "").title(),
        "time": hour and f"{NUMBERS.index(hour[1])}:00 pm",
        "people": people and ("people" in text or asked == "people") and str(NUMBERS.index(people)),
    }


PIZZA_STYLES = {
    "chatty": {
        "size": "Awesome! So, how big should we make it: small, medium, or large?",
        "topping": "Yum. What would you like on top? We've got ham, mushroom and pepperoni.",
        "check": "Just to be sure, that's a {size} pizza with {topping}. Sound good?",
        "done": "Woohoo, your {size} {topping} pizza is on its way! Need anything else?",
        "answer": ("price", "That'll set you back $12.50."),
        "lost": "Hmm, I didn't quite get that.",
        "bye": "Catch you later, bye!",
    },
    "terse": {
        "size": "Size?",
        "topping": "Topping?",
        "check": "{size}, {topping}. Correct? (yes/no)",
        "done": "Order placed.",
        "answer": ("price", "Total: 12 euros"),
        "lost": "Invalid input.",
        "bye": "Bye.",
    },
    "buttons": {
        "size": Reply("Pick one", buttons=("Small", "Medium", "Large")),
        "topping": Reply("And to go on it?", buttons=("Ham", "Mushroom", "Pepperoni")),
        "check": None,
        "done": "I've ordered a {size} pizza with {topping} for you.",
        "answer": ("price", "The price is £9."),
        "lost": "Sorry, I don't understand.",
        "bye": "Goodbye!",
    },
}
TABLE_STYLES = {
    "formal": {
        "day": "On which day would you wish to dine with us?",
        "time": "At what time shall we expect you?",
        "people": "Kindly let me know how many guests there will be.",
        "check": "Please confirm: a table for {people} on {day} at {time}.",
        "done": "Your reservation has been made for {people} guests, {day}, {time}.",
        "answer": ("reference", "Your booking reference is TB-4471."),
        "lost": "I beg your pardon, I did not understand.",
        "bye": "We wish you a pleasant evening. Goodbye.",
    },
    "terse": {
        "day": "Which day?",
        "time": "What time?",
        "people": "How many people?",
        "check": None,
        "done": "Booked.\nDay: {day}\nTime: {time}\nPeople: {people}",
        "answer": ("reference", "Reference: 88213"),
        "lost": "Come again?",
        "bye": "Bye",
    },
}
SWAPS = {"medium": "large", "4": "5"}


class FormBot:
    def __init__(self, hear, style, bug, shared):
        self.hear, self.style, self.bug = hear, style, bug
        self.slots = list(hear("", None))
        self.form = dict.fromkeys(self.slots)
        self.shared, self.asked, self.stage, self.turns = shared, None, "filling", 0
        if bug == "state_leak":
            self.form["topping"] = shared.get("topping")

    def __call__(self, text):
        self.turns += 1
        if re.search(r"start (over|again)", text):
            self.form, self.stage = dict.fromkeys(self.slots), "filling"
        changed = self.take(self.hear(re.sub(DENIED, "", text), self.asked))
        if self.bug == "crash" and self.form["size"] == "large" and self.form["topping"] == "ham":
            raise KeyError("oven")
        if self.bug == "timeout" and self.form["people"] == "6" and self.form["day"] == "Friday":
            time.sleep(2)
        if self.bug == "empty_reply" and changed and self.form["day"] == "Tuesday":
            return ""
        if self.bug == "dead_end" and (self.stage == "stuck" or text.startswith("mushroom")):
            self.stage = "stuck"
            return "Please hold while I look into that."
        if self.stage == "done" and not changed:
            return self.after_the_order(text)
        if self.stage == "checking" and not changed:
            if re.search(r"\b(no|nope|wrong)\b", text):
                self.form = (
                    self.form if self.bug == "correction_ignored" else dict.fromkeys(self.slots)
                )
            elif re.search(r"\b(yes|yeah|right|correct)\b", text):
                return self.commit()
        return self.go_on()

    def take(self, heard):
        changed = False
        for slot, value in heard.items():
            if self.bug == "loop" and value in ("pepperoni", "Saturday"):
                continue
            if value and not (self.bug == "correction_ignored" and self.form[slot]):
                value = SWAPS.get(value, value) if self.bug == "wrong_value" else value
                changed |= self.form[slot] != value
                self.form[slot] = self.shared[slot] = value
        last = self.slots[-1]
        if self.bug == "slot_forgotten" and heard[last] and self.asked == last:
            self.form[self.slots[0]] = None
        return changed

    def go_on(self):
        needed = self.slots[:-1] if self.bug == "early_success" else self.slots
        self.asked = next((slot for slot in needed if not self.form[slot]), None)
        if self.asked:
            self.stage = "filling"
            return self.style[self.asked]
        if not self.style["check"]:
            return self.commit()
        self.stage = "checking"
        return self.style["check"].format(**self.form)

    def commit(self):
        self.stage = "done"
        return self.style["done"].format(**{slot: v or "tbc" for slot, v in self.form.items()})

    def after_the_order(self, text):
        item, answer = self.style["answer"]
        if item in text and self.bug != "request_unanswered":
            return answer
        return self.style["bye"] if re.search(r"bye\b", text) else self.style["lost"]
