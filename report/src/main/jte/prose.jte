@param String sentence
@for(String part : sentence.splitWithDelimiters("(?<!\\S)--[a-z]\\S*", 0))@if(part.startsWith("--"))<span class="option">${part}</span>@else${part}@endif@endfor