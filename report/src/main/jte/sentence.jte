@import readbench.report.words.Sentence
@param Sentence sentence

<p>@template.prose(sentence.text())</p>
@if(sentence.command() != null)
  <pre class="command">@for(String part : sentence.command().toString().splitWithDelimiters(" ", 0))<span class="${part.isBlank() ? null : "option"}">${part}</span>@endfor</pre>
@endif
