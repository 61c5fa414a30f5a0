using System;
using System.Linq;
using System.Threading;

namespace Arkadia.Unit
{
    internal static class ScoringTests
    {
        private static readonly Board Corridor = ArkadiaJson.ParseBoard(@"{
            'format': 'arkadia.level', 'version': 1, 'id': 'corridor', 'board': {'width': 1000, 'height': 1000},
            'pen': 8, 'seconds': 30, 'memory': false,
            'items': [
                {'id': 'ship', 'role': 'item', 'family': 'ship', 'shape': [[[[90, 90], [110, 90], [100, 110]]]]},
                {'id': 'coin', 'role': 'item', 'family': 'coin', 'shape': [[[[190, 90], [210, 90], [200, 110]]]]},
                {'id': 'bat', 'role': 'item', 'family': 'bat', 'shape': [[[[290, 90], [310, 90], [300, 110]]]]},
                {'id': 'door', 'role': 'item', 'family': 'door', 'shape': [[[[390, 90], [410, 90], [400, 110]]]]},
                {'id': 'beam', 'role': 'zone', 'color': 'red', 'shape': [[[[500, 0], [510, 0], [510, 200], [500, 200]]]]}],
            'missions': [{'id': 'home', 'type': 'link', 'from': 'ship', 'to': 'door', 'times': 1, 'points': 5}],
            'adventures': [{'family': 'coin', 'effect': 'gain', 'points': 2}, {'family': 'bat', 'effect': 'trap', 'points': 3}]
        }".Replace('\'', '"'));

        private static readonly Scorer Scorer = new Scorer(Corridor);

        public static void AnExplanationHasTheMissionTheTouchedItemsAndTheSum()
        {
            Explanation result = Scorer.Explain(Play(0, Line(400, 100, 100, 100)));
            Assert.Equal(4, result.Verdict.Total);
            Assert.Equal("home", result.Strokes[0].Mission.Id);
            Assert.Joined("(100, 100) (400, 100)", result.Strokes[0].Ink);
            Assert.Joined("ship:Mission:0 door:Mission:5 coin:Gain:2 bat:Trap:-3", result.Touched.Select(Describe));
            Assert.Joined("Stroke 1 links ship to door Gain: coin Trap: bat, by stroke 1", result.Sum.Select(line => line.Text));

            Explanation shielded = Scorer.Explain(Play(1, Line(400, 100, 100, 100)));
            Assert.Equal("bat:Trap:0", Describe(shielded.Touched.Last()));
            Assert.Equal(7, shielded.Sum.Sum(line => line.Points));
        }

        public static void AnExplanationHasTheInkAndOutlivesTheNextCall()
        {
            Explanation cut = Scorer.Explain(Play(0, Line(100, 100, 450, 100, 600, 100)));
            ExplainedStroke loop = Scorer.Explain(Play(0, Line(100, 500, 300, 500, 300, 700, 100, 700, 100, 504))).Strokes[0];
            Assert.Joined("(100, 100) (450, 100) (492, 100)", cut.Strokes[0].Ink);
            Assert.Joined("(492, 100) (600, 100)", cut.Strokes[0].CutOff);
            Assert.Equal("beam:Zone:0", Describe(cut.Touched[0]));
            Assert.Equal("No link: its other end is 78.6 units from door.", cut.Strokes[0].Reasons[1].Text);
            Assert.Joined("(100, 504) (100, 500)", loop.Closing);
            Assert.Joined("Void", loop.Faults.Select(fault => fault.Code));
        }

        public static void AFaultIsPlacedOnTheInk()
        {
            Explanation crossed = Scorer.Explain(Play(0, Line(100, 500, 300, 500), Line(200, 400, 200, 600)));
            Assert.Joined("(200, 500) (200, 500)", crossed.Strokes.Select(stroke => stroke.Faults.First().At));
            Explanation knot = Scorer.Explain(Play(0, Line(0, 500, 400, 500, 400, 600, 300, 600, 300, 100)));
            BoardPoint at = knot.Strokes[0].Faults.Single().At.Value;
            Assert.Equal(true, Math.Abs(at.X - 300) <= 8 && Math.Abs(at.Y - 500) <= 8);
        }

        public static void AGamesOwnPointsAreChecked()
        {
            const string Range = ": must be a number from -1e15 to 1e15";
            Assert.Refused("strokes[1][0][1]" + Range, () => Play(0, Line(), Line(1, double.NaN)));
            Assert.Refused("strokes[0][1][0]" + Range, () => Play(0, Line(1, 2, -2e15, 3)));
            Assert.Refused("strokes[0][0][2]" + Range, () => Play(0, new[] { new PenPoint(1, 2, double.PositiveInfinity) }));
            Assert.Refused("token[0]" + Range, () => Replay.OfToken("a", new BoardPoint(double.NaN, 1)));
            Assert.Refused("strokes[1]: must be a list, not null", () => Play(0, Line(), null));
            Assert.Refused("shields: must be at least 0", () => Play(-1));
            Assert.Refused("level: must not be empty", () => Replay.OfToken("", new BoardPoint(1, 1)));
            Assert.Refused("strokes: a screen may have at most 1,000 strokes", () => Play(0, Enumerable.Repeat(Line(), 1001).ToArray()));
            Assert.Refused(
                "has a token, but corridor is a level and is played with strokes",
                () => Scorer.Score(Replay.OfToken("corridor", new BoardPoint(1, 1))));
            Assert.Refused("the screen has 100,001 samples of ink; the limit is 100,000", () => Scorer.Score(Scribble(10001)));
            Assert.Refused("the screen has too many samples of ink; the limit is 100,000", () => Scorer.Score(Scribble(200001)));
            Assert.Equal(4, Scorer.Score(Play(0, Line(100, 100, 400, 100))).Total);
        }

        public static void AReplayKeepsItsOwnCopyOfThePoints()
        {
            PenPoint[] points = Line(100, 100, 400, 100);
            Replay replay = Play(0, points);
            points[1] = new PenPoint(double.NaN, 0);
            Assert.Equal(4, Scorer.Score(replay).Total);
        }

        public static void TheLongestScribbleNeedsLittleStack()
        {
            Explanation result = null;
            var thread = new Thread(() => result = Scorer.Explain(Scribble(10000)), 256 * 1024);
            thread.Start();
            thread.Join();
            Assert.Joined("SelfOverlap Void", result.Strokes[0].Faults.Select(fault => fault.Code));
        }

        public static void ThreadsShareAScorer()
        {
            Replay[] plays = Enumerable.Range(0, 200).Select(i => Play(i % 2, Line(100, 100, 130 + (3 * i), 100))).ToArray();
            Func<Replay, string> explain = play => ArkadiaJson.Write(Scorer.Explain(play));
            string[] alone = plays.Select(play => ArkadiaJson.Write(new Scorer(Corridor).Explain(play))).ToArray();
            int wrong = 0;
            Thread[] threads = Enumerable.Range(0, 6)
                .Select(_ => new Thread(() => Interlocked.Add(ref wrong, plays.Where((play, i) => explain(play) != alone[i]).Count())))
                .ToArray();
            Array.ForEach(threads, thread => thread.Start());
            Array.ForEach(threads, thread => thread.Join());
            Assert.Equal(0, wrong);
        }

        public static void AWarmScorerAllocatesLittleButTheVerdict()
        {
            Replay replay = Play(0, Line(100, 100, 300, 100, 300, 900, 400, 900, 400, 100));
            Scorer.Score(replay);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 100; i++)
            {
                Scorer.Score(replay);
            }

            Assert.Equal(512, Math.Max(512, (GC.GetAllocatedBytesForCurrentThread() - before) / 100));
        }

        private static Replay Play(int shields, params PenPoint[][] strokes) => Replay.OfStrokes("corridor", strokes, shields);

        private static PenPoint[] Line(params double[] numbers) =>
            Enumerable.Range(0, numbers.Length / 2).Select(i => new PenPoint(numbers[2 * i], numbers[(2 * i) + 1])).ToArray();

        // Each point after the first adds ten samples.
        private static Replay Scribble(int points) =>
            Play(0, Enumerable.Range(0, points).Select(i => new PenPoint(100 + (40 * (i % 2)), 500)).ToArray());

        private static string Describe(TouchedItem item) => FormattableString.Invariant($"{item.Id}:{item.Effect}:{item.Points}");
    }
}
