Text

> f = 1

\begin{code}
g = f
\end{code}
