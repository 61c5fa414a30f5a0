namespace Arkadia
{
    /// <summary>An upright rectangle in board units.</summary>
    public struct BoardRect
    {
        /// <summary>Makes a rectangle from its top left corner and its size.</summary>
        public BoardRect(double x, double y, double width, double height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        /// <summary>The left side.</summary>
        public double X { get; }

        /// <summary>The top side.</summary>
        public double Y { get; }

        /// <summary>The extent to the right.</summary>
        public double Width { get; }

        /// <summary>The extent downward.</summary>
        public double Height { get; }
    }
}
