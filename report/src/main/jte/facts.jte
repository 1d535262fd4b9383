@import java.util.Map
@param Map<String, String> facts
<dl class="facts">
  @for(var fact : facts.entrySet())
    <dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
  @endfor
</dl>
