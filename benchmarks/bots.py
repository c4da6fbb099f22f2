"""`test` against the zoo: what it finds, what it wrongly finds, and how fast it goes."""

import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import callersim

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import zoo

DELAY, LINES = 0.1, 64


def blamed(verdict: callersim.Verdict) -> dict[str, int]:
    return {finding.id: finding.count for finding in verdict.findings if finding.blame == "bot"}


def findings() -> None:
    for domain, style, bug in zoo.PLANTED:
        scenario, bot = zoo.bot(domain, style, bug)
        found = blamed(callersim.stress(bot, scenario=scenario, calls=300, timeout=1))
        hit = any(name.startswith(bug) for name in found)
        print(f"{domain:6}{style:8}{bug:20}{'found' if hit else 'MISSED':7}{found}")
    for domain, style in zoo.CORRECT:
        for wer in (0, 0.3):
            scenario, bot = zoo.bot(domain, style)
            verdict = callersim.stress(bot, scenario=scenario, calls=2000, wer=wer)
            print(
                f"{domain:6}{style:8}correct, wer {wer:<4}{verdict.word:11}"
                f"unread {verdict.unread:.3f}  "
                f"success {verdict.summary.success_rate:.3f}  {blamed(verdict)}"
            )


def turns_a_second(bot, scenario, **settings) -> float:
    start = time.perf_counter()
    verdict = callersim.stress(bot, scenario=scenario, **settings)
    return len(verdict.latencies) / (time.perf_counter() - start)


def slow_bot():
    answer = zoo.good_pizza()
    return lambda text: time.sleep(DELAY) or answer(text)


class SlowServer(BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1

    def do_POST(self) -> None:
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.bots = getattr(self, "bots", {})
        answer = self.bots.setdefault(sent["sender"], slow_bot())
        body = json.dumps([{"text": answer(sent["message"])}]).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_) -> None:
        pass


def speeds() -> None:
    for domain, style in (("pizza", "chatty"), ("table", "formal"), ("venue", "guide")):
        scenario, bot = zoo.bot(domain, style)
        rate = turns_a_second(bot, scenario, calls=10_000)
        print(f"instant {domain} bot: {rate:,.0f} turns a second")
    ThreadingHTTPServer.request_queue_size = LINES
    with ThreadingHTTPServer(("127.0.0.1", 0), SlowServer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/webhooks/rest/webhook"
        for name, bot in (("Python", slow_bot), ("HTTP", url)):
            rate = turns_a_second(bot, zoo.DOMAINS["pizza"][0], calls=3000, concurrency=LINES)
            ideal = f"{rate * DELAY / LINES:.0%} of the ideal"
            print(f"{name} bot of 100 ms, {LINES} at once: {rate:.0f} a second, {ideal}")
        server.shutdown()


if __name__ == "__main__":
    findings()
    speeds()
