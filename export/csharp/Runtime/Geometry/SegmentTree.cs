using System;
using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>
    /// Finds the segments near a place. The tree is balanced, so recursion goes some 20 calls deep at most. It can be
    /// filled again without garbage, and once it is built any number of threads may search it.
    /// </summary>
    internal sealed class SegmentTree
    {
        private const int LeafSize = 8;

        // Neighbours on a path are neighbours on the board, which is order enough for all but a long scribble.
        private const int MostUnsorted = 1024;

        private readonly bool holdsBoxes;
        private Segment[] segments;
        private Node[] nodes = Array.Empty<Node>();
        private int nodeCount;
        private bool hasStrips;

        /// <summary>With <paramref name="holdsBoxes"/>, each segment stands for the box whose diagonal it is.</summary>
        public SegmentTree(int capacity = 4, bool holdsBoxes = false)
        {
            segments = new Segment[capacity];
            this.holdsBoxes = holdsBoxes;
        }

        public int Count { get; private set; }

        public Box Bounds => nodeCount > 0 ? nodes[0].Box : Box.Empty;

        public void Clear() => Count = nodeCount = 0;

        public void Add(BoardPoint a, BoardPoint b, int id = 0)
        {
            if (Count == segments.Length)
            {
                Array.Resize(ref segments, (2 * Count) + 4);
            }

            segments[Count++] = new Segment(a, b, id);
        }

        /// <summary>Holds the points from first to last, each under its index, and nothing else.</summary>
        public void FillWithPoints(List<BoardPoint> points, int first, int last)
        {
            Clear();
            for (int i = first; i <= last; i++)
            {
                BoardPoint point = points[i];
                Add(point, point, i);
            }

            Build();
        }

        /// <summary>Must follow the last <see cref="Add"/>, before any search.</summary>
        public void Build()
        {
            // A leaf is at least half full, and there are fewer forks than leaves.
            int mostNodes = (4 * Count / LeafSize) + 1;
            if (nodes.Length < mostNodes)
            {
                nodes = new Node[Math.Max(mostNodes, 2 * nodes.Length)];
            }

            nodeCount = 0;
            hasStrips = Count > MostUnsorted && !holdsBoxes;
            if (Count > 0)
            {
                BuildNode(0, Count);
            }
        }

        /// <summary>All that is within reach of the segment, and some that is not.</summary>
        public Search Near(Segment segment, double reach) => new Search(this, ref segment, reach);

        /// <summary>All that is within reach of the box, and some that is not.</summary>
        public Search Near(Box box, double reach) => new Search(this, ref box, reach);

        public bool Reaches(BoardPoint point, double reach)
        {
            for (Search near = Near(new Segment(point, point), reach); near.MoveNext();)
            {
                if (Lengths.AtMost(near.Current.DistanceTo(point.X, point.Y), reach))
                {
                    return true;
                }
            }

            return false;
        }

        /// <summary>Finds any segment of each tree such that the two are within reach.</summary>
        public bool Meets(SegmentTree other, double reach, out Segment own, out Segment theirs)
        {
            if (other.Count < Count)
            {
                return other.Meets(this, reach, out theirs, out own);
            }

            // Boxes often overlap where nothing in the larger tree comes near, and one search shows that.
            if (other.Near(Bounds, reach).MoveNext())
            {
                for (Search outer = Near(other.Bounds, reach); outer.MoveNext();)
                {
                    own = outer.Current;
                    for (Search inner = other.Near(own, reach); inner.MoveNext();)
                    {
                        if (Lengths.AtMost(own.DistanceTo(ref inner.Current), reach))
                        {
                            theirs = inner.Current;
                            return true;
                        }
                    }
                }
            }

            own = theirs = default(Segment);
            return false;
        }

        /// <summary>The distance to the nearest segment, or the limit if none is nearer.</summary>
        public double DistanceTo(BoardPoint point, double limit) =>
            nodeCount > 0 && LeastDistance(0, point) < limit ? Nearest(0, point, limit) : limit;

        /// <summary>The even-odd test, on segments that make closed rings.</summary>
        public bool Encloses(BoardPoint point)
        {
            Box bounds = Bounds;
            if (bounds.DistanceTo(point.X, point.Y) > 0)
            {
                return false;
            }

            bool inside = false;
            for (Search near = Near(new Segment(point, new BoardPoint(bounds.Right, point.Y)), 0); near.MoveNext();)
            {
                inside ^= near.Current.IsCrossedFrom(point.X, point.Y);
            }

            return inside;
        }

        private double LeastDistance(int node, BoardPoint point)
        {
            double least = nodes[node].Box.DistanceTo(point.X, point.Y);
            return hasStrips ? Lengths.Max(least, nodes[node].Strip.LeastDistanceTo(point.X, point.Y)) : least;
        }

        private double Nearest(int node, BoardPoint point, double best)
        {
            if (nodes[node].Next == node + 1)
            {
                for (int i = nodes[node].Start; i < nodes[node].End; i++)
                {
                    best = Lengths.Min(best, segments[i].DistanceTo(point.X, point.Y));
                }

                return best;
            }

            int left = node + 1, right = nodes[left].Next;
            double toLeft = LeastDistance(left, point), toRight = LeastDistance(right, point);
            if (Lengths.Min(toLeft, toRight) < best)
            {
                best = Nearest(toLeft <= toRight ? left : right, point, best);
            }

            return Lengths.Max(toLeft, toRight) < best ? Nearest(toLeft <= toRight ? right : left, point, best) : best;
        }

        private void BuildNode(int start, int end)
        {
            int index = nodeCount++;
            ref Node node = ref nodes[index];
            node.Start = start;
            node.End = end;
            node.Box = Box.Empty;
            if (end - start <= LeafSize)
            {
                for (int i = start; i < end; i++)
                {
                    node.Box.Include(segments[i].Ax, segments[i].Ay);
                    node.Box.Include(segments[i].Bx, segments[i].By);
                }
            }
            else
            {
                int middle = (start + end) / 2;
                if (Count > MostUnsorted)
                {
                    Split(start, middle, end);
                }

                BuildNode(start, middle);
                ref Box right = ref nodes[nodeCount].Box;
                BuildNode(middle, end);
                node.Box = nodes[index + 1].Box;
                node.Box.Include(right.Left, right.Top);
                node.Box.Include(right.Right, right.Bottom);
            }

            node.Next = nodeCount;
            if (hasStrips)
            {
                node.Strip = new Strip(ref segments[(start + end) / 2]);
                for (int i = start; i < end; i++)
                {
                    node.Strip.Include(ref segments[i]);
                }
            }
        }

        /// <summary>Puts the lower half of the midpoints before the middle, on the axis where they spread most.</summary>
        private void Split(int start, int middle, int end)
        {
            Box spread = Box.Empty;
            for (int i = start; i < end; i++)
            {
                spread.Include(segments[i].TwiceMiddle(true), segments[i].TwiceMiddle(false));
            }

            bool byX = spread.Width >= spread.Height;

            // This is quickselect. Paths are full of patterns, so the pivots are scattered, the same way every time.
            uint scatter = 1;
            for (int low = start, high = end - 1; low < high;)
            {
                scatter = unchecked((scatter * 1664525) + 1013904223);
                double pivot = segments[low + (int)((scatter >> 8) % (high - low + 1))].TwiceMiddle(byX);
                int i = low, j = high;
                while (i <= j)
                {
                    while (segments[i].TwiceMiddle(byX) < pivot)
                    {
                        i++;
                    }

                    while (segments[j].TwiceMiddle(byX) > pivot)
                    {
                        j--;
                    }

                    if (i <= j)
                    {
                        Segment held = segments[i];
                        segments[i++] = segments[j];
                        segments[j--] = held;
                    }
                }

                low = j < middle ? i : low;
                high = middle < i ? j : high;
            }
        }

        /// <summary>A walk through the tree, which needs no stack.</summary>
        public struct Search
        {
            private readonly SegmentTree tree;
            private readonly double reach;
            private readonly bool alongSegment;
            private Box box;
            private Segment segment;
            private Strip strip;
            private int nextNode, place, end;

            public Search(SegmentTree tree, ref Box box, double reach)
                : this()
            {
                this.tree = tree;
                this.box = box;
                this.reach = reach + (2 * Lengths.Tolerance);
            }

            public Search(SegmentTree tree, ref Segment segment, double reach)
                : this()
            {
                this.tree = tree;
                this.reach = reach + (2 * Lengths.Tolerance);
                box.Left = box.Right = segment.Ax;
                box.Top = box.Bottom = segment.Ay;
                box.Include(segment.Bx, segment.By);

                // A small tree is soon searched with the box alone.
                alongSegment = tree.hasStrips;
                if (alongSegment)
                {
                    this.segment = segment;
                    strip = new Strip(ref segment);
                }
            }

            public ref Segment Current => ref tree.segments[place];

            public bool MoveNext()
            {
                Segment[] segments = tree.segments;
                do
                {
                    while (++place < end)
                    {
                        if (!segments[place].IsBeyond(ref box, reach))
                        {
                            return true;
                        }
                    }
                }
                while (EnterNextLeaf());

                return false;
            }

            private bool EnterNextLeaf()
            {
                Node[] nodes = tree.nodes;
                for (int index = nextNode, count = tree.nodeCount; index < count;)
                {
                    ref Node node = ref nodes[index];
                    if (node.Box.IsBeyond(ref box, reach) || (alongSegment && IsAside(ref node)))
                    {
                        index = node.Next;
                    }
                    else if (node.Next == ++index)
                    {
                        nextNode = index;
                        place = node.Start - 1;
                        end = node.End;
                        return true;
                    }
                }

                return false;
            }

            private bool IsAside(ref Node node) =>
                node.Box.DistanceTo(ref box) > reach || strip.IsBeyond(ref node.Box, reach) || node.Strip.IsBeyond(ref segment, reach);
        }

        /// <summary>A node's children follow it at once, and Next is the first node that is not under it.</summary>
        private struct Node
        {
            public Box Box;
            public Strip Strip;
            public int Start, End, Next;
        }
    }
}
