#include "core/reasoning/linear.h"

namespace core::reasoning {

Linear& Linear::add(const Linear& other, Rational factor)
{
    exact = exact && other.exact;
    const auto addTo = [&](Rational& target, Rational value) {
        const auto product = value.times(factor);
        const auto total = product ? target.plus(*product) : std::nullopt;
        exact = exact && total;
        target = total.value_or(1);
    };
    addTo(constant, other.constant);
    for (const auto& [variable, coefficient] : other.sum) {
        addTo(sum[variable], coefficient);
    }
    std::erase_if(sum, [](const auto& entry) { return entry.second == 0; });
    return *this;
}

Linear Linear::times(Rational factor) const
{
    Linear product;
    product.add(*this, factor);
    return product;
}

} // namespace core::reasoning
